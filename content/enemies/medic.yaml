name: Medic
text: Follows the line and welds it back together.
trick:
  name: Field Repair
  text: Three times, it mends an ally within 3 for half its HP. Finish what you start, or kill the medic first.
letter: m
role: support
cost: 4
hp: 20
evasion: 8
speed: 5
engineering: 2
weapons: [service-pistol]
gear: [welding-boom]
