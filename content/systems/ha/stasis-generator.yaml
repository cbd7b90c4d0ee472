name: Stasis Generator
text: "Short: an enemy within 5 passes a Hull check or is in Stasis to the end of its next turn: Stunned, but safe from attacks and damage."
licence: napoleon
rank: 1
hardPoints: 2
limited: 3
