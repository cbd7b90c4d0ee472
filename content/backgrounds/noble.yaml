name: Noble
text: >
  You were born to a title, a seating plan and six centuries of grudges. Doors have always opened, and you
  expect them to.
question: Why can you not go home?
answer: I refused the marriage that would have ended our feud, and the feud went on.
fields:
  etiquette: [class, cultural, political]
  history: []
  persuasion: [privilege, charisma, diplomacy, reputation]
