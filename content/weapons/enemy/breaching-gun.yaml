name: Breaching Gun
text: Hit or miss, it destroys cover that is beside the target and in the line of fire.
size: main
kind: launcher
range: 7
damage: 1d6+4
type: explosive
