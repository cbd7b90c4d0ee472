name: Shatterhead Colony Missiles
text: "Its fragments cling and signal: a hit leaves the target Locked On."
licence: saladin
rank: 1
hardPoints: 1
size: main
kind: launcher
range: 15
damage: 1d3+1
type: energy
tags: { arcing: true }
effects:
  - { on: hit, status: locked-on }
