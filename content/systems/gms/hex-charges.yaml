name: Pattern-B HEX Charges
text: >
  Short action: 1d6+2 explosive to everybody in a blast 1 within 5. An Agility check halves it.
licence: gms
hardPoints: 2
limited: 3
effects:
  - on: use
    target: cell
    range: 5
    area: { shape: blast, size: 1 }
    save: agility
    damage: 1d6+2
    type: explosive
