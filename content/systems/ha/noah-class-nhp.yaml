name: NOAH-Class NHP
text: "Short, 2 heat: until your next turn, enemy ranged attacks on you or allies within 2 take +1 Difficulty, and each that misses deals 4 kinetic to its maker."
licence: saladin
rank: 3
hardPoints: 3
