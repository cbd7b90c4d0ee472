name: Blast
kind: tag
text: >
  It covers every cell within that distance of the one aimed at, and ignores light and heavy cover. Walls stop
  it.
