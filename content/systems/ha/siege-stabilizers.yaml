name: Siege Stabilizers
text: If you have not moved since your turn began, +1 Accuracy on ranged attacks at targets more than 7 away.
licence: barbarossa
rank: 1
hardPoints: 2
effects:
  - { on: aim, if: { attack: ranged, still: true, beyond: 7 }, accuracy: 1 }
