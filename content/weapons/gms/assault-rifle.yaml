name: Assault Rifle
text: Never jams, never dazzles, and does a little harm even when it misses.
licence: gms
size: main
kind: rifle
range: 10
damage: 1d6
type: kinetic
tags: { reliable: 2, rateOfFire: 2 }
