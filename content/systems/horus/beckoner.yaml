name: Beckoner
text: "Invasion option: teleport to the side of the target, then take 2 heat."
licence: manticore
rank: 1
hardPoints: 2
