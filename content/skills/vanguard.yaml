name: Vanguard
text: First through the door, with something short and loud.
ranks:
  - name: Point Blank
    text: >
      +1 Accuracy with close-quarters weapons against targets within 3.
    effects:
      - { on: aim, if: { weapon: close-quarters, within: 3 }, accuracy: 1 }
  - name: Round the Corner
    text: Your close-quarters weapons ignore light and heavy cover against targets within 3.
    effects:
      - { on: aim, if: { weapon: close-quarters, within: 3 }, ignoreCover: true }
  - name: Hold the Door
    text: You can also Overwatch with a close-quarters weapon when an enemy moves to within 3 of you.
