name: Assassin Drone
text: "Short action: set down a drone within 5. As each round ends, it runs up to 6 and stabs for 1d6+1, AP, or 2d6+1 if its target is Locked On."
licence: hydra
rank: 3
hardPoints: 2
limited: 2
effects:
  - { on: use, target: cell, range: 5, deploy: assassin-drone }
