name: Sniper
text: Hangs back and waits for somebody to be careless.
trick:
  name: Draw a Bead
  text: End your turn Sighted and its next shot at you adds 2d6. End it behind heavy cover or out of its sight.
letter: s
role: artillery
cost: 4
hp: 18
evasion: 10
speed: 4
sensors: 14
agility: 1
weapons: [long-rifle]
gear: [ranging-scope]
