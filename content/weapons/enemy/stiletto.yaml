name: Stiletto
text: Thin enough to go between two plates.
size: main
kind: melee
damage: 1d6+4
type: kinetic
tags: { ap: true }
