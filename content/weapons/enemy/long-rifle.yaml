name: Long Rifle
text: Most of its length is barrel.
size: heavy
kind: rifle
range: 14
damage: 1d6+3
type: kinetic
tags: { ap: true }
