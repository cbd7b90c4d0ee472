name: BB Breach/Blast Charges
text: "Short action: a blast 1 within 4 destroys all breakable terrain and deals 1d6+1 AP explosive damage, halved by an Agility check."
licence: raleigh
rank: 1
hardPoints: 2
limited: 2
