name: Jockeying
kind: status
text: >
  Riding an enemy, and going wherever that goes.
