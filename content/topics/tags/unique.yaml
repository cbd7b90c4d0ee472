name: Unique
kind: tag
text: >
  A mech can carry only one.
