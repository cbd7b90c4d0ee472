name: Fuel Projector
text: A pump, a hose and a pilot light.
size: main
kind: close-quarters
area: { shape: cone, size: 4 }
damage: 1d6+2
type: energy
tags: { burn: 2 }
