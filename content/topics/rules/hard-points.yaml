name: Hard points
kind: rule
also: [hard point]
text: >
  The room that a mech has for systems: the frame's figure, plus one for every two points of Systems and one
  for every two levels. The same system cannot be fitted twice.
