name: Annihilator
text: A hit also deals 2 AP energy to every other unit adjacent to the target, except you.
licence: tokugawa
rank: 1
size: main
kind: close-quarters
range: 5
threat: 3
damage: 1d3+2
type: energy
tags: { ap: true, heat: 2 }
