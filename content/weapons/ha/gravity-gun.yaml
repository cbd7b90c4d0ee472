name: Gravity Gun
text: Hit or miss, every other unit in the blast is then pulled up to 2 towards its centre.
licence: patton
rank: 2
size: heavy
kind: rifle
range: 8
area: { shape: blast, size: 3 }
damage: 1d3
type: energy
