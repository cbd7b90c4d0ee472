name: UNCLE-Class Comp/Con
text: As your turn ends, unless you are hidden, it attacks with a ready auxiliary weapon at +2 Difficulty, spending no ammunition. This never counts against Full Metal Jacket.
licence: raleigh
rank: 3
hardPoints: 3
