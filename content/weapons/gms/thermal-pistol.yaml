name: Thermal Pistol
text: A short, thin beam that touches all in its path.
licence: gms
size: auxiliary
kind: close-quarters
area: { shape: line, size: 5 }
damage: 2
type: energy
