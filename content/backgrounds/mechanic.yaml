name: Mechanic
text: TODO
question: TODO
answer: TODO
fields:
  mechanics: [starship, space, terrestrial]
  electronics: []
  information-systems: []
