name: Officer
text: TODO
question: TODO
answer: TODO
fields:
  weapons: [military]
  etiquette: [military, cultural]
  persuasion: [charisma, reputation, rank]
