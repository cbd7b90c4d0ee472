name: Artificial Intelligence
text: TODO
specialities: []
words: []
