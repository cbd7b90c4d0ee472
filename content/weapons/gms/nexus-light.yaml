name: Nexus (Light)
text: Looses a cloud of small drones that find their own way in.
licence: gms
size: auxiliary
kind: nexus
range: 10
damage: 1d3
type: kinetic
tags: { smart: true }
