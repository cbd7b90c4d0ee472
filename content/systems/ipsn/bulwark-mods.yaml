name: Bulwark Mods
text: >
  Difficult terrain does not slow you, and you have +1 Accuracy on Hull checks.
licence: nelson
rank: 1
hardPoints: 1
effects:
  - { on: move, sureFooted: true }
  - { on: check, stat: hull, accuracy: 1 }
