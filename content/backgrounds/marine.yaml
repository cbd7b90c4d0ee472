name: Marine
text: TODO
question: TODO
answer: TODO
fields:
  weapons: [military, close-quarters]
  survival: [space, terrestrial, frontier]
  starships: [maintenance, weapons]
