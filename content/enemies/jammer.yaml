name: Jammer
text: Wades in close and fills your sights with snow.
trick:
  name: White Noise
  text: Within 4 of it, your ranged and tech attacks have +1 Difficulty. Back off, or go in with a blade.
letter: z
role: controller
cost: 4
hp: 24
evasion: 8
eDefense: 11
speed: 4
systems: 1
weapons: [static-gun]
gear: [noise-mast]
