name: Take Off
kind: action
text: >
  A unit that can fly starts Flying.
