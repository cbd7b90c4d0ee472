name: Hide
kind: action
also: [hiding]
text: >
  In or beside cover, on the ground and with no enemy adjacent, pass an Agility check to become Hidden.
