name: Tachyon Lance
text: Ignores light and heavy cover. Its backwash deals 3 energy to every unit adjacent to you.
licence: sherman
rank: 3
size: superheavy
kind: cannon
range: 20
damage: 2d6
type: energy
tags: { burn: 8, ordnance: true, heat: 4 }
effects:
  - { on: aim, ignoreCover: true }
