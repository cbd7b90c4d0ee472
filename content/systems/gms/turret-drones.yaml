name: Turret Drones
text: >
  Short action: plant a turret drone within 3. As each round ends it shoots at an enemy within 8 for 3
  kinetic, at +1 Difficulty without a Lock On.
licence: gms
hardPoints: 2
limited: 3
effects:
  - { on: use, target: cell, range: 3, deploy: turret-drone }
