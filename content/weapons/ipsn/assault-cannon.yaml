name: Assault Cannon
text: If you have not moved this turn, its barrels are up to speed and it is Reliable 3.
licence: drake
rank: 1
size: main
kind: cannon
range: 8
damage: 1d6+2
type: kinetic
tags: { overkill: true, heat: 1, rateOfFire: 2 }
