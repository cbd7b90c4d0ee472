name: Convoy
text: An unarmed hauler. It drives from stop to stop for as long as its escort keeps the road clear.
kind: object
letter: "*"
size: 2
hp: 66
armor: 1
evasion: 8
speed: 0
