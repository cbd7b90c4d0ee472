name: Burst Launcher
text: A hit also adds 1 heat to the target, and a critical hit leaves it Impaired for a turn.
licence: dusk-wing
rank: 2
size: main
kind: launcher
range: 15
damage: 1d3
type: explosive
tags: { accurate: true, arcing: true, rateOfFire: 2 }
effects:
  - { on: hit, heat: "1" }
  - { on: critical, status: impaired }
