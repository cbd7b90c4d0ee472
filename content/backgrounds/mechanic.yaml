name: Mechanic
text: >
  You kept other people's machines alive long past their time. You can hear a bad bearing through a wall,
  and it ruins your sleep.
question: Which repair do you still think about?
answer: I passed a ferry's coupling at the end of a double shift, and I should have looked again.
fields:
  mechanics: [starship, space, terrestrial]
  electronics: []
  information-systems: []
