name: Viral Logic Suite
text: "Invasion option: the target, and each enemy within 2 of it, is Crippled."
licence: minotaur
rank: 1
hardPoints: 2
