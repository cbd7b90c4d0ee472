name: Prison Wagon
text: Five locked cells on tracks. With people inside it cannot be fired on, only caught.
kind: object
letter: "*"
size: 2
hp: 30
evasion: 5
speed: 2
