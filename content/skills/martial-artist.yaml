name: Martial Artist
text: Forty tonnes, and every one of them a weapon.
ranks:
  - name: Iron Hands
    text: >
      Your unarmed attacks deal 1d6 and count as auxiliary melee weapons. Once a turn, after an Unarmed
      Attack, make another for free at +1 Difficulty.
  - name: Counterblow
    text: >
      Reaction, when a melee attack misses your mech: make an unarmed attack on the attacker, if it is in
      reach.
  - name: Ring the Bell
    text: >
      When you land two unarmed hits on one target in a turn, it passes a Hull check or is Stunned. Nobody
      is Stunned this way twice in a battle.
