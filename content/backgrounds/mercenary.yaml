name: Mercenary
text: TODO
question: TODO
answer: TODO
fields:
  martial-arts: []
  intimidation: []
  weapons: [military, melee, personalized, concealed]
