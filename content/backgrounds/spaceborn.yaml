name: Spaceborn
text: TODO
question: TODO
answer: TODO
fields:
  mechanics: [space]
  survival: [space, asteroid, habitats]
  etiquette: [habitats]
