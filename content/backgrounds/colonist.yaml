name: Colonist
text: TODO
question: TODO
answer: TODO
fields:
  mechanics: [terrestrial]
  survival: [terrestrial, frontier]
  weapons: [civilian, hunting]
