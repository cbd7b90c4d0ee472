name: Colossus
text: A siege gun with a mech built round it. It walks through walls.
trick:
  name: Siege Beam
  text: Marks a line for 4d6 as the next round ends, then has no armor for a round. Step clear, then hit it with everything.
letter: S
role: artillery
cost: 10
size: 3
hp: 64
armor: 2
evasion: 5
speed: 3
heatCap: 10
hull: 4
agility: -2
weapons: [deck-gun]
gear: [siege-beam]
