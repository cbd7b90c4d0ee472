name: Power Knuckles
text: Whoever it hits passes a Hull check or falls Prone.
licence: nelson
rank: 3
size: auxiliary
kind: melee
damage: 1d3+1
type: explosive
effects:
  - { on: hit, save: hull, status: prone }
