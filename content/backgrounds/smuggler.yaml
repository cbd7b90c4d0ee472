name: Smuggler
text: TODO
question: TODO
answer: TODO
fields:
  starships: [piloting, maintenance]
  criminal: [forgery, deception]
  perception: []
