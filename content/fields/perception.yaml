name: Perception
text: TODO
specialities: [extraordinary]
words: []
