name: Nexus (Hunter-Killer)
text: Looses a few large drones that fly round cover to reach their mark.
licence: gms
size: main
kind: nexus
range: 10
damage: 1d6
type: kinetic
tags: { smart: true }
