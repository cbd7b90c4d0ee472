role: Cataphract
text: slow, armored, and in the way on purpose
name: Tomas Havili
callsign: Tinder
pronoun: he
look: Very large, very tidy, and missing two fingers
story: I kept a station breathing for nine years, and they sold it for scrap.
background: mechanic
traits: [calm, loyal, reckless]
items: [gloo-gun, handheld-printer, mag-clamps]
skills: [siege-specialist, grease-monkey, nuclear-cavalier]
stats: { hull: 1, engineering: 1 }
frame: drake
