name: Concussion Missiles
text: Whoever it hits passes a Hull check or is Impaired.
licence: drake
rank: 2
size: main
kind: launcher
range: 5
damage: 1d3
type: explosive
tags: { knockback: 2 }
effects:
  - { on: hit, save: hull, status: impaired }
