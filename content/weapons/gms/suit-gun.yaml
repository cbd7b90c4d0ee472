name: Suit Gun
text: As much gun as a person can carry, which is not much.
size: auxiliary
kind: close-quarters
range: 5
damage: 1d3
type: kinetic
