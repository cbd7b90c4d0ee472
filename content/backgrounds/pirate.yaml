name: Pirate
text: >
  You took ships for a living, mostly by frightening them. A good reputation saved ammunition, so you worked
  hard on a bad one.
question: Why did you part with your crew?
answer: I turned back for a lifeboat, so they put me in it.
fields:
  intimidation: []
  starships: [piloting, weapons, maintenance]
  weapons: [military, melee, archaic, personalized]
