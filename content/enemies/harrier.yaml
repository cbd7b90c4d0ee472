name: Harrier
text: Flies over your cover and fires down behind it.
trick:
  name: Air Cover
  text: "Aloft, it ignores cover and attacks on it have +1 Difficulty. A hit that hurts drops it Prone: use your surest shot."
letter: j
role: striker
cost: 4
hp: 20
evasion: 9
speed: 6
agility: 2
weapons: [strafing-gun]
gear: [lift-fans]
