name: Gunslinger
text: A small gun in each hand.
ranks:
  - name: Truth and Justice
    text: >
      While you wield at least two auxiliary ranged weapons, each has +1 Accuracy.
  - name: From the Hip
    text: >
      Reaction, when shot at: fire an auxiliary weapon at the shooter first. On 20+ its attack has +1
      Difficulty. Destroy it or disable its weapon, and the attack is lost.
  - name: I Kill With My Heart
    text: >
      Auxiliary hits count a die down from 6. Spend it at 1, for free: your next auxiliary attack ignores
      light and heavy cover, and a hit adds 3d6 and critical damage. The die then resets.
