name: Type-2 Barrier Shield
text: >
  Takes 4 off the damage of one hit, then collapses. It starts each battle raised; raising it again is a
  short action and 1 heat.
licence: gms
hardPoints: 2
