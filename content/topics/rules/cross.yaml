name: Cross
kind: rule
also: [picket line]
text: >
  Four lines divide the map, and the next is marked. It is passed when a round ends with more than half of
  your standing units on or beyond it, not counting any with an enemy beside them. Only one line is passed in
  a round, however far you have run. The fourth wins.
