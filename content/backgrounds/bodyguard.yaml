name: Bodyguard
text: TODO
question: TODO
answer: TODO
fields:
  weapons: [melee, concealed, non-lethal, civilian]
  intimidation: []
  perception: []
