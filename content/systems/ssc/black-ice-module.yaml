name: Black ICE Module
text: Tech attacks on you have +1 Difficulty, and whoever hits with one takes 2 heat.
licence: black-witch
rank: 3
hardPoints: 2
effects:
  - { on: aimed-at, if: { attack: tech }, accuracy: -1 }
  - { on: struck, if: { attack: tech }, heat: "2" }
