name: Aegis Shield Generator
text: "Short action: raise a blast 1 field within 3 until the end of the next round. You and allies in it take 2 less damage from each attack."
licence: drake
rank: 2
hardPoints: 2
limited: 2
