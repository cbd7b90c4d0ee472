name: Clamp Bombs
text: "Short: fix a bomb to an enemy within 10. As its next turn ends, it and all adjacent take 1d6+3 AP explosive."
licence: patton
rank: 3
hardPoints: 2
limited: 3
