name: Latch Drone
text: "An enemy that it hits is Impaired. Or, as a short action, send it to an ally in sight within 8: spend a repair to heal that ally by its repair rate + 2."
size: main
kind: launcher
range: 8
damage: 0
type: energy
