name: Line
kind: tag
text: >
  It covers a straight row of that many cells, from you through the target. Walls stop it.
