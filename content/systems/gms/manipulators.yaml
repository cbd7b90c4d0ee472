name: Manipulators
text: You can interact twice a turn, and have +1 Accuracy on checks to work on an objective.
licence: gms
hardPoints: 1
