name: Shock Wreath
text: Main and larger melee weapons gain Burn 2, and make 1 heat with each attack.
licence: metalmark
rank: 3
hardPoints: 2
