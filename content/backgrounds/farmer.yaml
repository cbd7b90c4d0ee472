name: Farmer
text: >
  You raised food, under a sky or under lamps. You understand sick animals, stubborn machinery and work that
  will not wait.
question: Who works your land now?
answer: My neighbour has it until I come home, and sends me a picture of every harvest.
fields:
  biology: []
  medicine: [animal, plant, holistic]
  mechanics: [space, terrestrial]
