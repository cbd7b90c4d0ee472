name: H0R_OS System Upgrade I
text: "Invasion option: march the target 4 cells straight towards you, or 4 straight away."
licence: goblin
rank: 1
hardPoints: 2
