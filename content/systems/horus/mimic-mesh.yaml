name: Mimic Mesh
text: "Reaction, when an attack would take a third of the HP of an ally within 3, or all that it has left: halve the damage, and take the rest yourself."
licence: medusa
rank: 1
hardPoints: 2
