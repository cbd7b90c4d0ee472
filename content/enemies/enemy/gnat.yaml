name: Gnat
text: A carrier's drone. It closes in and stings as each round ends, and one hit destroys it.
kind: drone
letter: "'"
size: 0.5
hp: 1
evasion: 10
speed: 5
weapons: [gnat-sting]
