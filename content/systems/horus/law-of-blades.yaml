name: Law of Blades
text: "Invasion option: the target at once attacks the nearest of its own side that it can, with its best weapon that has no area."
licence: minotaur
rank: 3
hardPoints: 2
