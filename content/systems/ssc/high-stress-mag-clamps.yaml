name: High-Stress Mag Clamps
text: The mech climbs at no extra cost and cannot be knocked Prone.
licence: deaths-head
rank: 1
hardPoints: 1
effects:
  - { on: move, climbs: true }
  - { on: status, immune: [prone] }
