name: Apocalypse Rail
text: Needs a charge and spends them all. The second and third each add 1d6 damage and 5 range.
size: superheavy
kind: cannon
range: 20
area: { shape: blast, size: 2 }
damage: 2d6
type: explosive
