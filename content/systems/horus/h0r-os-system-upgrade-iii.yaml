name: H0R_OS System Upgrade III
text: "Invasion option: a worm leaves the target Impaired, and spreads to each enemy within 3 of it, which takes 2 heat and is Impaired too."
licence: goblin
rank: 3
hardPoints: 2
