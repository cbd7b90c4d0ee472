name: Ghast Drone
text: A whole nexus swarm flying as one. It drifts into range and attacks as each round ends.
kind: drone
letter: g
size: 0.5
hp: 1
evasion: 10
eDefense: 10
speed: 3
weapons: [ghast-swarm]
