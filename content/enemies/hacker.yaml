name: Hacker
text: Turns your own reactor against you.
trick:
  name: Trigger Worm
  text: Its worm makes each Attack on your next turn cost 3 heat. Spend that turn on other things, or stay out of sight.
letter: h
role: controller
cost: 4
hp: 18
evasion: 8
eDefense: 12
speed: 4
tech: 2
systems: 2
weapons: [service-pistol]
gear: [worm-injector]
