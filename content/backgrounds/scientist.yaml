name: Scientist
text: TODO
question: TODO
answer: TODO
fields:
  biology: []
  physics: []
  engineering: []
