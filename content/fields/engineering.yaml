name: Engineering
text: TODO
specialities: []
words: []
