name: Sentry Gun
text: A gun on a post that watches one way at a time.
trick:
  name: Field of Fire
  text: It marks a cone, and shoots the first to move in it. Stand still, go round, or send your toughest first.
kind: turret
letter: y
role: defender
cost: 3
hp: 18
armor: 1
evasion: 5
speed: 0
weapons: [service-carbine]
gear: [motion-tracker]
