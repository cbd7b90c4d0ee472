name: Evasion
kind: rule
also: [defense, defence]
text: >
  The total that a ranged or melee attack must reach to hit.
