name: Size
kind: rule
text: >
  Sizes 1/2 and 1 fill one cell, size 2 fills four and size 3 nine. Distance is counted from the nearest edge.
  A unit can pass through allies and smaller enemies, but cannot stop on them.
