name: Scrapper
text: A battlefield is a parts shop with the doors blown off.
ranks:
  - name: Pick the Bones
    text: >
      Interact on or beside a wreck, once for each heap of wreckage: heal 1d6, reload every weapon, or
      regain one use of a Limited weapon or system.
  - name: Catch!
    text: >
      Short action: tear up a wreck or a piece of light or heavy cover beside you, and throw it as a
      ranged attack, range 5, for 2d6 kinetic.
  - name: Wire and Tape
    text: >
      Once a battle, a weapon or system of yours that would be disabled keeps working. Once a battle, one
      that would be damaged is only disabled.
