name: Lightning Generator
text: "Protocol, 1 heat: everybody else in a burst 2 takes 2 energy, AP."
licence: manticore
rank: 3
hardPoints: 3
effects:
  - {
      on: use,
      cost: protocol,
      selfHeat: 1,
      area: { shape: burst, size: 2 },
      damage: "2",
      type: energy,
      ap: true,
    }
