name: Outlander
text: >
  You grew up on a lone homestead at the edge of the charts, among creatures with no names. Ten people still
  feels like a crowd.
question: What made you leave the homestead?
answer: The supply ship missed two years running, and I was the one sent to ask why.
fields:
  xenobiology: []
  weapons: [military, exotic]
  survival: [frontier, space]
