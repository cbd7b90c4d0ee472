name: Criminal
text: TODO
question: TODO
answer: TODO
fields:
  criminal: [forgery, deception, disguise]
  survival: [urban]
  intimidation: []
