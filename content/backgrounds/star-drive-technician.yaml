name: Star Drive Technician
text: TODO
question: TODO
answer: TODO
fields:
  starships: [drives, reactors, maintenance]
  physics: []
  electronics: []
