name: Plasma Gauntlet
text: "Short, 4 heat: an adjacent enemy takes 4d6 AP energy and falls Prone. An Agility check halves the damage and keeps it standing."
licence: tokugawa
rank: 3
hardPoints: 2
limited: 1
effects:
  - { on: use, target: enemy, selfHeat: 4, save: agility, damage: 4d6, type: energy, ap: true, status: prone }
