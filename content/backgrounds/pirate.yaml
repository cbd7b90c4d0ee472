name: Pirate
text: TODO
question: TODO
answer: TODO
fields:
  intimidation: []
  starships: [piloting, weapons, maintenance]
  weapons: [military, melee, archaic, personalized]
