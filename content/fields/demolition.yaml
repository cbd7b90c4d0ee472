name: Demolition
text: TODO
specialities: []
words: []
