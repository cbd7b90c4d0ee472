name: Stasis Barrier
text: "Short: raise up to three cells of reinforced cover within 3, in a row that faces you."
licence: napoleon
rank: 2
hardPoints: 2
limited: 2
