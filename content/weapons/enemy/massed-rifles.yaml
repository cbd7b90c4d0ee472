name: Massed Rifles
text: Up to 3 more damage, in step with how much of the squad is left.
size: main
kind: rifle
range: 6
damage: 1d3
type: kinetic
