name: Attack
kind: action
also: [fire, shoot, melee, ranged, range, reach]
text: >
  Short action, or long with a superheavy weapon. Every weapon on one mount that can reach the target rolls
  d20 + Aim, and hits if that meets its Evasion.
more:
  - >
    A ranged attack has +1 Difficulty while an enemy is beside you, and suffers from cover. An area attack
    rolls to hit everybody in it, allies too, but rolls its damage once. You can also fire at the ground, or
    at cover to break it.
  - >
    The odds shown count everything that the attack does to those it is aimed at, before any reaction.
    Further attacks that it earns, and damage to bystanders, come on top. A unit that is Stunned partway
    through fires no more.
