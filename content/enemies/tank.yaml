name: Tank
text: "Two guns, a crew of three and tracks that crush walls. Each third of its HP costs one of them: first the small gun stops, then it is Crippled."
trick:
  name: Thin Roof
  text: Its armor is no use against attacks from within 2. Get on top of it.
kind: vehicle
letter: T
role: line
cost: 7
size: 2
hp: 42
armor: 2
evasion: 6
eDefense: 6
speed: 4
hull: 3
agility: -2
weapons: [tank-gun, pintle-gun]
