name: Ghast Swarm
text: Small bombs that fly themselves.
size: main
kind: nexus
range: 8
damage: 1d6+1
type: explosive
tags: { smart: true }
