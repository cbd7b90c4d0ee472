name: Celebrity
text: TODO
question: TODO
answer: TODO
fields:
  pop-culture: []
  etiquette: [cultural, class]
  persuasion: [charisma, reputation]
