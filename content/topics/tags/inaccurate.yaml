name: Inaccurate
kind: tag
text: >
  Attacks with it have +1 Difficulty.
