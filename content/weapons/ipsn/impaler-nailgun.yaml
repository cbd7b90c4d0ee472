name: Impaler Nailgun
text: Whoever it hits passes a Hull check or is Immobilized.
licence: vlad
rank: 2
size: main
kind: close-quarters
range: 5
threat: 3
damage: 1d6+1
type: kinetic
tags: { heat: 1, rateOfFire: 2 }
effects:
  - { on: hit, save: hull, status: immobilized }
