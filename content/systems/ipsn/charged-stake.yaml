name: Charged Stake
text: "Short action, once a round: an adjacent enemy takes 1d6 AP energy and Burn 2, and is Immobilized. A Hull check halves the 1d6 and avoids the rest."
licence: vlad
rank: 3
hardPoints: 2
effects:
  - {
      on: use,
      limit: round,
      target: enemy,
      save: hull,
      damage: 1d6,
      type: energy,
      ap: true,
      burn: 2,
      status: immobilized,
    }
