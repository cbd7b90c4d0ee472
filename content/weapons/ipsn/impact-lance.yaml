name: Impact Lance
text: Its beam runs through everything in the line, at 1 heat to you for each target after the first.
licence: vlad
rank: 1
size: main
kind: melee
threat: 3
area: { shape: line, size: 3 }
damage: 1d6
type: energy
