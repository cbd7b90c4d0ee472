name: HP
kind: rule
also: [hit points, health]
text: >
  A mech has twice its frame's HP, plus 3 for each point of Hull and 1 for each level. At 0 a pilot's mech, or
  a tough enemy, is Critical; anything else is destroyed.
