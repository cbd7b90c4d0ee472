name: Super Soldier
text: TODO
question: TODO
answer: TODO
fields:
  martial-arts: [extraordinary]
  athletics: [extraordinary]
  perception: [extraordinary]
