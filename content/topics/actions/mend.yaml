name: Mend
kind: action
text: >
  In a rest, spend one repair to put a damaged weapon, system or component back to work.
