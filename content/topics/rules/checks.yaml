name: Checks
kind: rule
also: [check, pilot check, mech check, opposed check, roll, routine, hard]
text: >
  Roll a d20, add any bonus, then add or take away the Accuracy die. A total of {success} succeeds, and
  {critical} is a critical success. In an opposed check the higher total wins, and a tie is rolled again.
more:
  - >
    A pilot check has no bonus. Your field gives +1 Accuracy, or +2 with the right speciality; one trait and
    one item that fit give +1 each. Routine work in your own field passes with no roll.
  - >
    A mech check adds Hull, Agility, Systems or Engineering. In a scene, failing never stops the story: it
    goes on at a price.
