name: Survival
text: TODO
specialities: [asteroid, frontier, habitats, space, terrestrial, urban]
words: []
