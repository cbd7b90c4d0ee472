name: Variable Sword
text: Its critical hits deal +1d6, and every hit is critical on an enemy with none of its own side within 2.
licence: mourning-cloak
rank: 3
size: main
kind: melee
threat: 2
damage: "3"
type: kinetic
tags: { accurate: true }
