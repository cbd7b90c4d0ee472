name: Wrecking Fist
text: A ball of scrap the size of a van.
size: heavy
kind: melee
damage: 2d6+3
type: kinetic
tags: { knockback: 2 }
