name: Scout
text: Runs round the flank and tells everybody where you are.
trick:
  name: Spotter
  text: Cover is no help to a mech it has Painted, while it can see that mech. Get out of its sight, or swat it.
letter: c
role: support
cost: 3
hp: 14
evasion: 12
eDefense: 10
speed: 6
sensors: 12
tech: 1
agility: 2
size: 0.5
weapons: [service-pistol]
gear: [spotting-laser]
