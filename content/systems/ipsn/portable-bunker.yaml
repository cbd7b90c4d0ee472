name: Portable Bunker
text: "Short action: unfold a wall of reinforced cover, up to three cells wide, on open ground within 2."
licence: drake
rank: 3
hardPoints: 2
limited: 2
