name: Type-3 Projected Shield
text: >
  Protocol, 1 heat: pick an enemy in sensors. Until your next turn, ranged and melee attacks between the
  two of you take +2 Difficulty, both ways.
licence: gms
hardPoints: 2
