name: Pistol
text: Quick on the draw against anything that moves nearby.
licence: gms
size: auxiliary
kind: close-quarters
range: 5
threat: 3
damage: 1d3
type: kinetic
tags: { reliable: 1 }
