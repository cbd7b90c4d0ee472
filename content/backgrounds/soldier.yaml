name: Soldier
text: TODO
question: TODO
answer: TODO
fields:
  weapons: [military, heavy, melee]
  athletics: []
  martial-arts: []
