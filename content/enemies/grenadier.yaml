name: Grenadier
text: Takes your cover away so that the others can shoot.
trick:
  name: Flush Out
  text: Hit or miss, its shot destroys the cover you are right behind. Stand a cell back, or have a second place ready.
letter: q
role: line
cost: 4
hp: 22
evasion: 8
speed: 4
weapons: [breaching-gun]
