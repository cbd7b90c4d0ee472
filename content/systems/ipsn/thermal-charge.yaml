name: Thermal Charge
text: "Free action: arm a charge, and your next hit with a melee weapon deals +1d6 damage."
licence: nelson
rank: 2
hardPoints: 2
limited: 3
