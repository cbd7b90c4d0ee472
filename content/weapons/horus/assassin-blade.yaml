name: Assassin Blade
text: +1d6 against a target that is Locked On.
size: main
kind: melee
damage: 1d6+1
type: kinetic
tags: { ap: true }
effects:
  - { on: aim, if: { targetIs: locked-on }, damage: 1d6 }
