name: Drone Nexus
text: >
  Short action, once a battle: launch a flying harrier drone within 2. As each round ends it chases an
  enemy and stings for 1d6 energy, and a hit Locks On.
licence: gms
hardPoints: 2
effects:
  - { on: use, limit: battle, target: cell, range: 2, deploy: harrier-drone }
