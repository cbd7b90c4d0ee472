name: Stable Structure
text: You cannot be knocked Prone, and are pushed or pulled 1 cell less.
licence: gms
hardPoints: 1
effects:
  - { on: status, immune: [prone] }
