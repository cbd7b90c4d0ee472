name: Pop Culture
text: TODO
specialities: []
words: []
