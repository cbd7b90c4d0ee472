name: Assassin Drone
text: A knife with an engine. It runs down the nearest enemy, or one that is Locked On, as each round ends.
kind: drone
letter: k
size: 0.5
hp: 1
evasion: 10
eDefense: 10
speed: 6
weapons: [assassin-blade]
