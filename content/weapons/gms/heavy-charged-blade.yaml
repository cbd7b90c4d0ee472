name: Heavy Charged Blade
text: A cutting torch the length of a bus.
licence: gms
size: heavy
kind: melee
damage: 1d6+3
type: energy
tags: { ap: true }
