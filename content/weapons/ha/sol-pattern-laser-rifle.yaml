name: SOL-Pattern Laser Rifle
text: The Armory's service laser. The spot that it touches goes on glowing.
licence: sherman
rank: 1
size: main
kind: rifle
range: 8
damage: 1d6
type: energy
tags: { burn: 1, heat: 1 }
