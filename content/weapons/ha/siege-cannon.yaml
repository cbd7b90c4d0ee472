name: Siege Cannon
text: "May fire in siege mode instead: range 30, blast 2, Arcing, Ordnance, Loading and 4 heat, with no Knockback."
licence: barbarossa
rank: 3
size: superheavy
kind: cannon
range: 20
damage: 3d6
type: explosive
tags: { knockback: 2, heat: 2 }
