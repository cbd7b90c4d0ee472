name: Nanobot Whip
text: A hit drags the target up to 2 towards you.
licence: balor
rank: 3
hardPoints: 2
size: heavy
kind: melee
threat: 3
damage: 2d6
type: kinetic
tags: { smart: true }
effects:
  - { on: hit, push: -2 }
