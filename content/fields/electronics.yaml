name: Electronics
text: TODO
specialities: []
words: []
