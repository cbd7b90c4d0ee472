name: Agility
kind: rule
text: >
  {agility}
