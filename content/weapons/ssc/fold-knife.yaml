name: Fold Knife
text: Each hit in your own turn gives 1 more cell of movement, and no move provokes Overwatch for the rest of that turn.
licence: mourning-cloak
rank: 1
size: auxiliary
kind: melee
damage: 1d3
type: kinetic
tags: { accurate: true }
