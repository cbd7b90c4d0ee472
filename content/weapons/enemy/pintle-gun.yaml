name: Pintle Gun
text: A machine gun on a swivel, with somebody standing behind it.
size: main
kind: cannon
range: 6
damage: 1d3+3
type: kinetic
tags: { rateOfFire: 2 }
