name: Deck-Sweeper Automatic Shotgun
text: Made for corridors, where aiming is a formality.
licence: tortuga
rank: 1
size: main
kind: close-quarters
range: 3
threat: 3
damage: 2d6
type: kinetic
tags: { inaccurate: true, rateOfFire: 2 }
