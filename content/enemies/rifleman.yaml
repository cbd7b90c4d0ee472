name: Rifleman
text: The backbone of any force. It walks to cover and shoots from there.
trick:
  name: Crossfire
  text: +1 Accuracy against a target in the open. Keep something between you.
letter: a
role: line
cost: 4
hp: 22
evasion: 8
speed: 4
weapons: [service-rifle]
