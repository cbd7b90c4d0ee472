name: Catalyst Pistol
text: Vents the reactor through a short barrel, over everything in front.
licence: manticore
rank: 1
size: auxiliary
kind: close-quarters
threat: 3
area: { shape: cone, size: 3 }
damage: 1d3
type: energy
tags: { heat: 2 }
