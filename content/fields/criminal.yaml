name: Criminal
text: TODO
specialities: [deception, disguise, forgery]
words: []
