name: Sentinel
text: Stands in the way with a long blade, and lets nobody by.
trick:
  name: Halt
  text: Its Overwatch reaches 2 cells, and a hit ends your move. Shoot it from further off, or Ram it away first.
letter: e
role: defender
cost: 4
hp: 26
armor: 1
evasion: 7
speed: 4
hull: 1
weapons: [guard-glaive]
