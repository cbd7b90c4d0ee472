name: Miner
text: TODO
question: TODO
answer: TODO
fields:
  mechanics: [space]
  demolition: []
  survival: [space, asteroid, habitats]
