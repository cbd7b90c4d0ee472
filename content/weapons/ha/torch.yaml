name: Torch
text: A cutting flame the length of a sword, and nearly as hard on the hand that holds it.
licence: tokugawa
rank: 2
size: main
kind: melee
damage: 1d6
type: energy
tags: { burn: 3, overkill: true, heat: 2 }
