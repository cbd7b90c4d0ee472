name: Hacker
text: TODO
question: TODO
answer: TODO
fields:
  hacking: []
  information-systems: []
  criminal: [forgery, deception]
