name: Brawler
text: Runs at the nearest mech and hits it.
trick:
  name: Seeing Red
  text: Damage gives it +2 Speed and +1d6 in melee for its next turn. Kill it outright, or pin it down first.
letter: w
role: striker
cost: 4
hp: 28
evasion: 8
eDefense: 6
speed: 5
hull: 2
weapons: [pile-driver]
