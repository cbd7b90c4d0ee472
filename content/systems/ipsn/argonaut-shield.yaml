name: Argonaut Shield
text: "Reaction, when an adjacent ally is hit hard: it takes half the damage, and you take the rest, less your armor."
licence: drake
rank: 1
hardPoints: 2
