role: Hussar
text: a scout who is hard to see and harder to hit
name: Ren Sorokin
callsign: Hollow
pronoun: they
look: Small and forgettable, by long practice
story: I have had six names, and one of them is still married.
background: spy
traits: [worldly, empathetic, deceptive]
items: [face-scrambler, omnihook, camo-cloth]
skills: [infiltrator, skirmisher, crack-shot]
stats: { agility: 2 }
frame: metalmark
