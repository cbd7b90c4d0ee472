name: Rifle Squad
text: Infantry, one dead for every 2 HP lost. They hit softer as they fall.
trick:
  name: Many Bodies
  text: One shot kills at most half of them. Blasts and flame have no such limit, but are halved if they Spread Out.
kind: squad
letter: i
role: line
cost: 3
size: 0.5
hp: 8
evasion: 8
speed: 4
agility: 1
hull: -2
weapons: [massed-rifles]
gear: [smoke-pots]
