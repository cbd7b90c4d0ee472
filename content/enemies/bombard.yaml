name: Bombard
text: Lobs shells from behind a wall, and keeps you on the move.
trick:
  name: Barrage
  text: Marks a 3x3 patch, where 3d6 falls on friend and foe as the next round ends. Walk out, and shove them in.
letter: b
role: artillery
cost: 4
hp: 20
evasion: 7
speed: 3
weapons: [pack-mortar]
gear: [barrage-rack]
