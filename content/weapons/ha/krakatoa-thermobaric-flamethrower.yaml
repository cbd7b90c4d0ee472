name: Krakatoa Thermobaric Flamethrower
text: Fills the air with fuel, and then objects to the air.
licence: genghis
rank: 1
size: heavy
kind: close-quarters
area: { shape: cone, size: 5 }
damage: 1
type: energy
tags: { burn: 4 }
