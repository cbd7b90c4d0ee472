name: Gandiva Missiles
text: Each one is clever enough to pick its own way there.
licence: monarch
rank: 2
hardPoints: 1
size: heavy
kind: launcher
range: 15
damage: 1d6+3
type: energy
tags: { accurate: true, seeking: true, smart: true }
