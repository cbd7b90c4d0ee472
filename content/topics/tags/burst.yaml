name: Burst
kind: tag
text: >
  It covers every cell within that distance of you, but not your own. Walls stop it.
