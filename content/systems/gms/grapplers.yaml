name: Grapplers
text: >
  You climb any height at no extra cost. Short action: an enemy within 4 passes a Hull check or is pulled up to 3
  cells towards you.
licence: gms
hardPoints: 1
effects:
  - { on: move, climbs: true }
  - { on: use, target: enemy, range: 4, save: hull, push: -3 }
