name: Winch Harpoon
text: A hit pulls the target 3 cells closer and leaves it Immobilized.
size: main
kind: launcher
range: 5
damage: 1d6+2
type: kinetic
effects:
  - { on: hit, status: immobilized, push: -3 }
