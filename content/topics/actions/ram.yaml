name: Ram
kind: action
text: >
  A melee attack that deals no damage. A hit knocks the target Prone and pushes it 1.
