name: Ramjet
text: "Protocol, for 2 heat: this turn you have +2 Speed, and your melee weapons have 2 more Knockback."
licence: nelson
rank: 3
hardPoints: 3
