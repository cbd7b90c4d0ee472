name: Information Systems
text: TODO
specialities: []
words: []
