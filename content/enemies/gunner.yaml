name: Gunner
text: Plants its feet and leans on the trigger.
trick:
  name: Spin Up
  text: Each turn of fire adds 2 damage, up to 4, until it moves or holds fire. Shove it, or leave its sight for a turn.
letter: x
role: line
cost: 5
hp: 26
evasion: 7
speed: 3
hull: 1
weapons: [rotary-gun]
