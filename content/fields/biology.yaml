name: Biology
text: TODO
specialities: []
words: []
