name: Survey Corps
text: TODO
question: TODO
answer: TODO
fields:
  survival: [terrestrial, frontier]
  biology: []
  xenobiology: []
