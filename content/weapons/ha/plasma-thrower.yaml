name: Plasma Thrower
text: May be narrowed to a jet, which covers line 10 instead of the cone.
licence: genghis
rank: 3
size: superheavy
kind: close-quarters
area: { shape: cone, size: 7 }
damage: 1d6+2
type: energy
tags: { burn: 6, heat: 4 }
