name: Bodyguard
text: >
  You stood one pace behind important people and watched everybody's hands. You still cannot sit with your
  back to a door.
question: Whom did you fail to protect?
answer: I lost an ambassador's son in the four seconds it took me to pick up his hat.
fields:
  weapons: [melee, concealed, non-lethal, civilian]
  intimidation: []
  perception: []
