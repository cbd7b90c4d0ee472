name: Prone
kind: status
text: >
  Attacks on it have +1 Accuracy. It cannot move until it spends a move to Stand Up.
