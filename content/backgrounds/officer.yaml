name: Officer
text: >
  You gave the orders and wrote the letters afterwards. You know how an army thinks, and how to sound
  certain when you are not.
question: Which order would you take back?
answer: I told two hundred people to hold a bridge that turned out not to matter.
fields:
  weapons: [military]
  etiquette: [military, cultural]
  persuasion: [charisma, reputation, rank]
