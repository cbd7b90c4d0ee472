name: Hard Suit
text: A pilot on foot, in armor that counts as a very small mech. At 0 HP the pilot is out.
kind: suit
letter: "@"
size: 0.5
hp: 6
evasion: 12
speed: 4
heatCap: 2
weapons: [suit-gun, suit-blade]
