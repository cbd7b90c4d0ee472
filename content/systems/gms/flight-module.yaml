name: Type-I Flight System
text: >
  You can Take Off and Land for free. In flight you ignore terrain, have no cover, and attack at +1
  Difficulty.
licence: gms
hardPoints: 3
bonuses: { flight: 1 }
