name: HAVOK Charges
text: "Short: everybody in blast 1 within 6 takes 1d3 energy and Burn 3. An Agility check halves the energy and avoids the Burn."
licence: genghis
rank: 2
hardPoints: 2
limited: 3
effects:
  - {
      on: use,
      target: cell,
      range: 6,
      area: { shape: blast, size: 1 },
      save: agility,
      damage: 1d3,
      type: energy,
      burn: 3,
    }
