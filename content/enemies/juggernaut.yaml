name: Juggernaut
text: A wall on legs that goes through other walls.
trick:
  name: Stampede
  text: "Marks a lane, and charges as its target ends a turn: 3d6 and Prone. Step aside; if it hits a wall, it falls."
letter: J
role: striker
cost: 8
size: 2
hp: 44
armor: 1
evasion: 6
eDefense: 6
speed: 3
hull: 3
agility: -1
weapons: [wrecking-fist]
