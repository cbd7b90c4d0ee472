name: Shield Bearer
text: Walks in front, and the others walk behind it.
trick:
  name: Shield Wall
  text: It and allies beside it take half from shots beyond 3. Close in, part them, or Invade the shield.
letter: d
role: defender
cost: 4
hp: 26
armor: 1
evasion: 6
speed: 4
hull: 2
weapons: [service-carbine]
gear: [tower-shield]
