name: Survey Corps
text: >
  You were first on to new worlds, with a sample case and a tent. Several things that tried to eat you now
  bear your name.
question: What did you leave out of a survey report?
answer: I found a perfect world and marked it barren, so that it would be left alone.
fields:
  survival: [terrestrial, frontier]
  biology: []
  xenobiology: []
