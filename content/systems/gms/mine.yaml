name: Pattern-C Mine
text: >
  Short action: lay a mine within 3. It arms as the round ends; an enemy that then walks within 1 sets off
  2d6 explosive on everybody within 1. An Agility check halves it.
licence: gms
hardPoints: 1
limited: 2
