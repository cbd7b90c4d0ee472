name: Celebrity
text: >
  Your face was on the side of buildings on a dozen worlds. Strangers feel that they know you, and are often
  disappointed.
question: What made you walk away from fame?
answer: I sang for the troops, then learned how many had enlisted because of me.
fields:
  pop-culture: []
  etiquette: [cultural, class]
  persuasion: [charisma, reputation]
