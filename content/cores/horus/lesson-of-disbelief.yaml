name: Lesson of Disbelief
text: +2 E-Defense, and +1 Accuracy on Systems checks.
maker: horus
bonuses: { eDefense: 2 }
effects:
  - { on: check, stat: systems, accuracy: 1 }
