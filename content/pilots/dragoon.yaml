role: Dragoon
text: a little of everything, and the place to start
name: Ines Okonkwo
callsign: Vesper
pronoun: she
look: Grey at thirty, with a parade-ground back and bitten nails
story: I gave one order too many, and I still write to the families.
background: officer
traits: [brave, witty, cold]
items: [scope, extra-rations, medi-gel]
skills: [crack-shot, leader, veteran]
stats: { hull: 1, agility: 1 }
frame: everest
