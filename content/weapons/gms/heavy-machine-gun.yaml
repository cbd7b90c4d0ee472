name: Heavy Machine Gun
text: Hard to point and impossible to argue with.
licence: gms
size: heavy
kind: cannon
range: 8
damage: 2d6+4
type: kinetic
tags: { inaccurate: true, rateOfFire: 4 }
