name: Martial Arts
text: TODO
specialities: [extraordinary]
words: []
