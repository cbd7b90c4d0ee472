name: Installation
text: What you came to destroy. It cannot move or dodge, but it is built to last.
kind: object
letter: "*"
size: 2
hp: 48
armor: 2
evasion: 5
speed: 0
