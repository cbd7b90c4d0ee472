name: Vorpal Gun
text: "Reaction, while it is loaded: when an enemy in range damages an ally with an attack, fire at that enemy. That shot leaves it loaded."
licence: medusa
rank: 3
size: main
kind: cannon
range: 5
damage: 2d6
type: kinetic
tags: { loading: true }
