name: Arcing
kind: tag
text: >
  It needs no line of sight. Cover still counts, and a wall in the way counts as heavy cover.
