name: Athletics
text: TODO
specialities: [extraordinary]
words: []
