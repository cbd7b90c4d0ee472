name: Noble
text: TODO
question: TODO
answer: TODO
fields:
  etiquette: [class, cultural, political]
  history: []
  persuasion: [privilege, charisma, diplomacy, reputation]
