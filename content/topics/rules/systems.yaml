name: Systems
kind: rule
text: >
  {systems}
