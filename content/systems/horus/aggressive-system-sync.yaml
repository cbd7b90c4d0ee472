name: Aggressive System Sync
text: "Invasion option: until its next turn ends, the target takes 1 energy, AP, for each cell that it walks or Boosts."
licence: minotaur
rank: 2
hardPoints: 2
