name: Cone
kind: tag
text: >
  It covers a wedge of that length, spreading from you towards the target. Walls stop it.
