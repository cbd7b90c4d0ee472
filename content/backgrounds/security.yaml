name: Security
text: TODO
question: TODO
answer: TODO
fields:
  weapons: [civilian]
  perception: []
  martial-arts: []
