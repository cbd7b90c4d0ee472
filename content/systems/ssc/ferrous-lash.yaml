name: Ferrous Lash
text: An enemy within 8 takes 1d6 kinetic, is knocked Prone and is thrown 3 cells away. A Hull check halves the damage and avoids the rest.
licence: black-witch
rank: 1
hardPoints: 2
effects:
  - { on: use, target: enemy, range: 8, save: hull, damage: 1d6, status: prone, push: 3 }
