name: Harrier Sting
text: A hit Locks On to the target.
size: auxiliary
kind: melee
damage: 1d6
type: energy
tags: { smart: true, accurate: true }
effects:
  - { on: hit, status: locked-on }
