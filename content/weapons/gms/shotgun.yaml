name: Shotgun
text: Makes the ground around you a bad place to walk.
licence: gms
size: main
kind: close-quarters
range: 5
threat: 3
damage: 1d6
type: kinetic
