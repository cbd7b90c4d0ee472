name: Anti-Materiel Rifle
text: One slow round that goes through the armor and whatever it was protecting.
licence: gms
size: heavy
kind: rifle
range: 20
damage: 2d6
type: kinetic
tags: { accurate: true, ap: true, loading: true, ordnance: true }
