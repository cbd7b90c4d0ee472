name: Rotary Gun
text: Six barrels, slow to start and hard to stop.
size: heavy
kind: cannon
range: 8
damage: 1d6+4
type: kinetic
tags: { rateOfFire: 4 }
