name: Hardlight Defense System
text: Whoever hits you from within 3 takes 2 AP energy.
licence: saladin
rank: 2
hardPoints: 3
effects:
  - { on: struck, if: { within: 3 }, damage: 2, type: energy, ap: true }
