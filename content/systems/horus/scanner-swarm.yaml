name: Scanner Swarm
text: +2 Accuracy on tech attacks against targets within 2.
licence: balor
rank: 1
hardPoints: 1
effects:
  - { on: aim, if: { attack: tech, within: 2 }, accuracy: 2 }
