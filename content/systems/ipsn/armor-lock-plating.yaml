name: Armor-Lock Plating
text: From when you Brace until the end of your next turn, you have +2 armor and attacks on you have +1 Difficulty.
licence: nelson
rank: 2
hardPoints: 2
