name: Blast Gate
text: No gun that a mech can carry will mark it. Only a cutting charge gets through.
kind: object
letter: "*"
size: 2
hp: 99
armor: 4
evasion: 5
speed: 0
