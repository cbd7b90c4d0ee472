name: Priest
text: TODO
question: TODO
answer: TODO
fields:
  history: [religion]
  persuasion: [charisma, religious]
  survival: [space, terrestrial, frontier]
