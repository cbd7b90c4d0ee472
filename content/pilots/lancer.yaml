role: Lancer
text: fast, close, and gone before they turn round
name: Amara Quist
callsign: Sparrow
pronoun: she
look: Sunburnt and grinning, with a convict's number made into a flower
story: They said that nobody could run the salt flats in one night.
background: penal-colonist
traits: [resilient, friendly, impulsive]
items: [stimulants, survival-kit, sound-system]
skills: [lancer, duelist, skirmisher]
stats: { hull: 1, agility: 1 }
frame: nelson
