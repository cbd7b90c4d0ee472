name: Leader
text: The squad fights better with your voice in its ear.
ranks:
  - name: Word of Command
    text: >
      Your mech has three command dice each battle. Free, once a turn: give one to an ally in sensors, for
      +1 Accuracy on its next attack or check.
  - name: Get Down!
    text: >
      Reaction, when an ally in sensors is about to lose a third of its HP or all it has left: spend a
      command die to take 1d6 off the damage.
  - name: On My Mark
    text: >
      Free, once a turn: spend two command dice, and an ally in sensors takes one short action at once.
