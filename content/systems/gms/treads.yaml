name: All-Terrain Treads
text: Difficult terrain does not slow you, and you drive across dangerous terrain unharmed.
licence: gms
hardPoints: 2
effects:
  - { on: move, sureFooted: true, safe: true }
