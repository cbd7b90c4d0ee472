name: Hacking
text: TODO
specialities: []
words: []
