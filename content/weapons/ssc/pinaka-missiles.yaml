name: Pinaka Missiles
text: "A guided missile follows each enemy that it misses: 2d6+2 explosive at the round's end, a sure hit with a Lock On and +1 Difficulty without."
licence: monarch
rank: 3
size: superheavy
kind: launcher
range: 20
area: { shape: blast, size: 1 }
damage: 2d6
type: explosive
tags: { arcing: true, heat: 2 }
