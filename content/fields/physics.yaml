name: Physics
text: TODO
specialities: []
words: []
