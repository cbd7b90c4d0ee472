name: Farmer
text: TODO
question: TODO
answer: TODO
fields:
  biology: []
  medicine: [animal, plant, holistic]
  mechanics: [space, terrestrial]
