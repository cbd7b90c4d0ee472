name: Charged Blade
text: A hot edge that takes no notice of plating.
licence: gms
size: main
kind: melee
damage: 1d3+3
type: energy
tags: { ap: true }
