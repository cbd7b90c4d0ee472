name: Accurate
kind: tag
text: >
  Attacks with it have +1 Accuracy.
