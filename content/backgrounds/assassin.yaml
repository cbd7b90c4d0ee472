name: Assassin
text: TODO
question: TODO
answer: TODO
fields:
  infiltration: [stealth, marksmanship, demolition]
  weapons: [military, exotic, concealed, melee]
  martial-arts: []
