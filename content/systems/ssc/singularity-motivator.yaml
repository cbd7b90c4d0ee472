name: Singularity Motivator
text: "Reaction, once a battle, when an attack damages you: teleport up to 3 cells, as far from the attacker as you can get."
licence: mourning-cloak
rank: 2
hardPoints: 2
