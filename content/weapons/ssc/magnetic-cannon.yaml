name: Magnetic Cannon
text: Whoever it hits is pulled 2 cells towards you.
licence: black-witch
rank: 1
size: main
kind: cannon
area: { shape: line, size: 8 }
damage: 1d3+1
type: energy
effects:
  - { on: hit, push: -2 }
