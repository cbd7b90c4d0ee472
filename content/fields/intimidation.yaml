name: Intimidation
text: TODO
specialities: []
words: []
