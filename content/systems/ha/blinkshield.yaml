name: Blinkshield
text: "Short, 4 heat: a dome covers all within 2 of you to the end of the next round. Every attack into it or out of it misses."
licence: napoleon
rank: 3
hardPoints: 2
limited: 1
