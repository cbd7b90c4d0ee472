name: Smoke Pots
text: Fills blast 1 within 2 with smoke until the end of the next round.
limited: 1
effects:
  - { on: use, target: cell, range: 2, area: { shape: blast, size: 1 }, smoke: true }
