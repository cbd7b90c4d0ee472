name: Doctor
text: TODO
question: TODO
answer: TODO
fields:
  biology: []
  medicine: []
  persuasion: [diplomacy, professional]
