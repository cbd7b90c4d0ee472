name: Politician
text: >
  You won votes, traded favours and remembered the names of people's children. You can count a room before
  you are through the door.
question: Which promise did you break?
answer: I swore that our town would never be given up, and then I signed the treaty.
fields:
  etiquette: [political, cultural]
  persuasion: [charisma, reputation, diplomacy, ideological]
  history: []
