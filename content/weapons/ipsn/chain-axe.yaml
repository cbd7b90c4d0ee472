name: Chain Axe
text: "A critical hit tears the target's plating: it has no armor until the end of its next turn."
licence: blackbeard
rank: 1
size: main
kind: melee
damage: 1d6
type: kinetic
tags: { reliable: 2 }
