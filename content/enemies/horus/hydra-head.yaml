name: Hydra Head
text: A piece of a Hydra, out hunting on its own. It closes in and attacks as each round ends.
kind: drone
letter: y
size: 0.5
hp: 1
evasion: 10
eDefense: 10
speed: 4
weapons: [hydra-fangs]
