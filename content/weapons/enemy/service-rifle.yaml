name: Service Rifle
text: Made by the million, under somebody else's licence.
size: main
kind: rifle
range: 8
damage: 1d6+4
type: kinetic
tags: { rateOfFire: 2 }
