name: Detective
text: TODO
question: TODO
answer: TODO
fields:
  infiltration: [stealth, disguise]
  weapons: [civilian, concealed, non-lethal]
  perception: []
