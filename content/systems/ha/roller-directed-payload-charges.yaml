name: '"Roller" Directed Payload Charges'
text: "Short: everybody in line 8 takes 1d6+2 explosive and is pushed 2. An Agility check halves the damage and avoids the push."
licence: barbarossa
rank: 1
hardPoints: 2
limited: 3
effects:
  - {
      on: use,
      target: cell,
      range: 8,
      area: { shape: line, size: 8 },
      save: agility,
      damage: 1d6+2,
      type: explosive,
      push: 2,
    }
