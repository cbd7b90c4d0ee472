name: Tactical Melee Weapon
text: A sword, spear or hammer, built to scale.
licence: gms
size: main
kind: melee
damage: 1d6+2
type: kinetic
