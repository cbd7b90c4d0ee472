name: Duelist
text: One light blade, handled very well.
ranks:
  - name: Man-At-Arms
    text: >
      Your melee attacks have +1 Accuracy while you wield exactly one melee weapon, main or auxiliary.
      Shields do not count.
  - name: Blademaster
    text: >
      Trade that Accuracy for a Guard (+1 Difficulty on the next melee attack at you), Feint (move without
      provoking the target), Lunge (+2 reach) or Trip (Agility check or Prone).
  - name: Flurry
    text: >
      Once a round, a melee attack that totals 20+ and is 5 or more above Evasion gives you a short action
      on the spot.
