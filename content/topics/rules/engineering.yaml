name: Engineering
kind: rule
text: >
  {engineering}
