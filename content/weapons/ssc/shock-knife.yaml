name: Shock Knife
text: A shallow cut that goes on cooking.
licence: metalmark
rank: 2
size: auxiliary
kind: melee
damage: "1"
type: energy
tags: { thrown: 5, heat: 1, burn: 2 }
