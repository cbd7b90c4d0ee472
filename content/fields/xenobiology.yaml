name: Xenobiology
text: TODO
specialities: []
words: []
