name: Nanocarbon Sword
text: Long enough to clear a corridor, and sharp enough that a graze still counts.
licence: blackbeard
rank: 2
size: heavy
kind: melee
threat: 2
damage: 1d6+4
type: kinetic
tags: { reliable: 3 }
