name: Sentinel Drone
text: "Short action: set down a drone within 8. Once a round, an enemy that attacks from within 3 of it takes 3 kinetic, AP."
licence: medusa
rank: 1
hardPoints: 2
limited: 2
effects:
  - { on: use, target: cell, range: 8, deploy: sentinel-drone }
