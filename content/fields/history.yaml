name: History
text: TODO
specialities: [religion]
words: []
