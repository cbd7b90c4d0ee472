name: Mesmer Charges
text: "Short action: everybody in a blast 1 within 6 passes a Systems check or is Immobilized."
licence: minotaur
rank: 1
hardPoints: 2
limited: 3
effects:
  - { on: use, target: cell, range: 6, area: { shape: blast, size: 1 }, save: systems, status: immobilized }
