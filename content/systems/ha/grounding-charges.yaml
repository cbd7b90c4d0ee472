name: Grounding Charges
text: "Short: everybody in blast 1 within 8 passes a Hull check or falls Prone, which also brings fliers down."
licence: patton
rank: 1
hardPoints: 2
limited: 3
effects:
  - { on: use, target: cell, range: 8, area: { shape: blast, size: 1 }, save: hull, status: prone }
