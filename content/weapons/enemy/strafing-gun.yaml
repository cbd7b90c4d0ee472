name: Strafing Gun
text: Slung low and sighted for firing on the wing.
size: main
kind: close-quarters
range: 5
damage: 1d6+4
type: kinetic
tags: { rateOfFire: 2 }
