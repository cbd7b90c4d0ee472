name: Executioner
text: Huge blades, swung through a crowd.
ranks:
  - name: Backswing Cut
    text: >
      After a hit with a heavy or superheavy melee weapon, swing it at a different enemy in reach, at +1
      Difficulty.
  - name: Wide Arc Cleave
    text: >
      While you wield a heavy or superheavy melee weapon, each melee attack that totals 20+ also deals 1d6
      to its target and every other enemy in reach.
  - name: No Escape
    text: >
      Your heavy and superheavy melee weapons have +1 reach. The first melee hit of your turn also deals 1d6
      to its target and every other enemy in reach.
