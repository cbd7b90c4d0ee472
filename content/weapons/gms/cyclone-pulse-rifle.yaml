name: Cyclone Pulse Rifle
text: Empties its whole magazine in one long breath.
licence: gms
size: superheavy
kind: rifle
range: 15
damage: 3d6+3
type: kinetic
tags: { accurate: true, loading: true, reliable: 5, rateOfFire: 4 }
