name: Outlander
text: TODO
question: TODO
answer: TODO
fields:
  xenobiology: []
  weapons: [military, exotic]
  survival: [frontier, space]
