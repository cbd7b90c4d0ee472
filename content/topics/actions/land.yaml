name: Land
kind: action
text: >
  Stop Flying, and meet whatever is underneath.
