name: Pattern-A Smoke Charges
text: >
  Short action: fill a blast 2 within 5 with smoke until the end of the next round.
licence: gms
hardPoints: 1
limited: 3
effects:
  - { on: use, target: cell, range: 5, area: { shape: blast, size: 2 }, smoke: true }
