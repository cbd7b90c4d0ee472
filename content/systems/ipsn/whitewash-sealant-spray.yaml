name: Whitewash Sealant Spray
text: "Short action: an enemy within 5 passes an Agility check or is Immobilized; or an ally within 5 stops burning and cools by 2."
licence: lancaster
rank: 2
hardPoints: 2
effects:
  - { on: use, name: Whitewash an Enemy, target: enemy, range: 5, save: agility, status: immobilized }
  - { on: use, name: Whitewash an Ally, target: ally, range: 5, cool: 2, ends: [burning] }
