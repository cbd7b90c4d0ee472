name: Combat Drill
text: "+1d6 damage to a Prone target, and +1d6 to an Immobilized one."
licence: vlad
rank: 3
size: superheavy
kind: melee
damage: 4d6
type: kinetic
tags: { ap: true, overkill: true }
effects:
  - { on: aim, if: { targetIs: prone }, damage: 1d6 }
  - { on: aim, if: { targetIs: immobilized }, damage: 1d6 }
