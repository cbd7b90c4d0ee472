name: Mechanics
text: TODO
specialities: [space, starship, terrestrial]
words: []
