name: Hunter Logic Suite
text: For a turn, an enemy hit by your Invasion cannot target you from more than 1 cell away.
licence: mourning-cloak
rank: 2
hardPoints: 2
