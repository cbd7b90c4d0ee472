name: ANDROMEDA-Pattern Heavy Laser Rifle
text: A ship's point-defence laser, fitted with a grip and too small a radiator.
licence: sherman
rank: 2
size: heavy
kind: cannon
range: 12
damage: 2d6
type: energy
tags: { burn: 3, heat: 3 }
