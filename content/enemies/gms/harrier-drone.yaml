name: Harrier Drone
text: Chases the nearest enemy as each round ends, and marks it for its friends. Any damage destroys it.
kind: drone
letter: v
size: 0.5
hp: 1
evasion: 12
speed: 6
flies: true
weapons: [harrier-sting]
