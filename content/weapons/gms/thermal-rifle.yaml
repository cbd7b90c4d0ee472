name: Thermal Rifle
text: Short in range, and indifferent to armor.
licence: gms
size: main
kind: rifle
range: 5
damage: 1d3+2
type: energy
tags: { ap: true }
