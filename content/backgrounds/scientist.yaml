name: Scientist
text: >
  You gave years to one small question about the universe. You trust measurements, doubt everything else and
  take notes under fire.
question: What was done with your discovery?
answer: I found a way to melt ice caps for farmland, and it was used on an inhabited coast.
fields:
  biology: []
  physics: []
  engineering: []
