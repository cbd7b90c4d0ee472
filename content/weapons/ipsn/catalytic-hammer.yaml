name: Catalytic Hammer
text: After a critical hit the target passes a Hull check or is Stunned.
licence: tortuga
rank: 2
size: main
kind: melee
damage: 1d3+5
type: kinetic
tags: { loading: true }
effects:
  - { on: critical, save: hull, status: stunned }
