name: Destroyed
kind: status
text: >
  A wreck, until base prints another. Its pilot must pass a dangerous Athletics check to get clear, or is out.
