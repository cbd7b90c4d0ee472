name: Smite
text: "Invasion option: the target also takes 1d6+1 energy, AP, and you take 2 heat."
licence: manticore
rank: 2
hardPoints: 3
