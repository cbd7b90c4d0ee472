name: Damage Control
text: >
  +1 repair each mission, and your first Stabilize of each battle is a short action.
maker: gms
bonuses: { repairCap: 1 }
