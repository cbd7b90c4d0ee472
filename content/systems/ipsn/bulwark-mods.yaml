name: Bulwark Mods
text: Difficult terrain does not slow you, and dangerous terrain does not hurt you.
licence: nelson
rank: 1
hardPoints: 1
effects:
  - { on: move, sureFooted: true, safe: true }
