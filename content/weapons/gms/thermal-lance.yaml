name: Thermal Lance
text: Burns a straight line through friend and foe, and warms its owner too.
licence: gms
size: heavy
kind: cannon
area: { shape: line, size: 10 }
damage: 1d6+3
type: energy
tags: { heat: 2 }
