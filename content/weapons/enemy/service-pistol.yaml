name: Service Pistol
text: Issued to those who have something better to do with their hands.
size: auxiliary
kind: close-quarters
range: 6
damage: 1d3+3
type: kinetic
