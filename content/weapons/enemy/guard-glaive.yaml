name: Guard Glaive
text: A hit in Overwatch leaves the target Immobilized for the rest of that turn.
size: main
kind: melee
threat: 2
damage: 1d6+4
type: kinetic
