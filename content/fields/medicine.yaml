name: Medicine
text: TODO
specialities: [animal, holistic, plant]
words: []
