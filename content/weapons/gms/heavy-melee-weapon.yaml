name: Heavy Melee Weapon
text: "A maul, an anchor or a girder: mass on the end of a lever."
licence: gms
size: heavy
kind: melee
damage: 2d6+1
type: kinetic
