name: Swarm Body
text: You flow through enemies of any size, provoke no Overwatch, and cannot be knocked Prone.
licence: balor
rank: 2
hardPoints: 2
effects:
  - { on: status, immune: [prone] }
