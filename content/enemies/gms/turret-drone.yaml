name: Turret Drone
text: A gun on a spike. It shoots as each round ends, and any damage destroys it.
kind: drone
letter: t
size: 0.5
hp: 1
evasion: 10
speed: 0
weapons: [turret-drone-gun]
