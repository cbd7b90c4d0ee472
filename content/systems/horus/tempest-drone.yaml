name: Tempest Drone
text: "Short action: set down a drone within 8. As each round ends, enemies within 2 of it take 3 energy and are pushed 2; a Hull check halves that and stops the push."
licence: hydra
rank: 2
hardPoints: 2
limited: 2
effects:
  - { on: use, target: cell, range: 8, deploy: tempest-drone }
