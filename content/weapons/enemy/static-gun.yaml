name: Static Gun
text: It throws a spark about as far as a stone.
size: main
kind: close-quarters
range: 4
damage: 1d6+4
type: energy
