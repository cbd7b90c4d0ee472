name: Flash Charges
text: Throw one within 5. Everybody in a blast 1 passes an Agility check or is Jammed for a turn.
licence: metalmark
rank: 1
hardPoints: 2
limited: 2
effects:
  - { on: use, target: cell, range: 5, area: { shape: blast, size: 1 }, save: agility, status: jammed }
