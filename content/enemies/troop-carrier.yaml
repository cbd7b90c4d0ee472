name: Troop Carrier
text: "Brings infantry up under armor. Each third of its HP costs one of its crew of three: first the ramp jams, then it is Crippled."
trick:
  name: Passengers
  text: If it starts a turn within 6 of you, a Rifle Squad gets out. Take a third of its HP first and the ramp jams.
kind: vehicle
letter: P
role: support
cost: 5
size: 2
hp: 30
armor: 1
evasion: 6
eDefense: 6
speed: 5
hull: 2
agility: -1
weapons: [pintle-gun]
gear: [troop-ramp]
