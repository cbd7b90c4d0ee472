name: Harrier Sting
text: A hit Locks On to the target.
size: auxiliary
kind: nexus
range: 3
damage: 1d3
type: energy
tags: { smart: true, accurate: true }
effects:
  - { on: hit, status: locked-on }
