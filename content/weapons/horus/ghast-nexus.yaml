name: Ghast Nexus
text: "Short action: launch its swarm as a Ghast Drone within 5, one at a time. The nexus must then be reloaded."
licence: hydra
rank: 2
size: heavy
kind: nexus
range: 10
damage: 1d6+3
type: explosive
tags: { smart: true }
