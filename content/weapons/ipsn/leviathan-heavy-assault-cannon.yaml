name: Leviathan Heavy Assault Cannon
text: "Firing it, or a short action, leaves you Spun Up to the end of your next turn: you are Crippled, and it deals 4d6+4, Reliable 5, for 2 heat."
licence: drake
rank: 3
size: superheavy
kind: cannon
range: 8
damage: 1d6
type: kinetic
tags: { rateOfFire: 4 }
