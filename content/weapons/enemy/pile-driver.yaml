name: Pile Driver
text: Taken off a building site and bolted to an arm.
size: main
kind: melee
damage: 1d6+5
type: kinetic
