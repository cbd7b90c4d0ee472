name: Kinetic Hammer
text: So heavy that hitting the ground near somebody will do.
licence: raleigh
rank: 3
size: heavy
kind: melee
damage: 2d6+2
type: kinetic
tags: { reliable: 4 }
