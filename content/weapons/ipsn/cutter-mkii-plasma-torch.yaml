name: Cutter MkII Plasma Torch
text: A hit adds 1 heat to the target. It deals +9 damage to terrain and installations, with AP.
licence: lancaster
rank: 3
size: auxiliary
kind: melee
damage: 1
type: energy
tags: { heat: 1, burn: 1 }
effects:
  - { on: hit, heat: 1 }
