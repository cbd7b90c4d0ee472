name: Politician
text: TODO
question: TODO
answer: TODO
fields:
  etiquette: [political, cultural]
  persuasion: [charisma, reputation, diplomacy, ideological]
  history: []
