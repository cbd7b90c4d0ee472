name: Miner
text: >
  You cut ore out of spinning rocks, a long way from help. You know what a charge will do and how a roof
  sounds before it goes.
question: What did you leave behind in the rock?
answer: My shift partner is still in Gallery Nine, and I promised to bring her home.
fields:
  mechanics: [space]
  demolition: []
  survival: [space, asteroid, habitats]
