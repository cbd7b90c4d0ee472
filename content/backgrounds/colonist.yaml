name: Colonist
text: >
  You helped to start a town on a world that did not want one. You can mend a pump, shoot supper and outlast
  a bad winter.
question: What became of the settlement you helped to build?
answer: It failed in its ninth winter, and I still carry the key to the meeting hall.
fields:
  mechanics: [terrestrial]
  survival: [terrestrial, frontier]
  weapons: [civilian, hunting]
