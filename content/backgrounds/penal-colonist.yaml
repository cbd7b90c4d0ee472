name: Penal Colonist
text: TODO
question: TODO
answer: TODO
fields:
  athletics: []
  survival: [space, terrestrial, frontier, urban]
  intimidation: []
