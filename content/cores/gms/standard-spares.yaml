name: Standard Spares
text: >
  +3 HP. Every rest heals you by your repair rate without spending a repair, unless you are Disabled.
maker: gms
bonuses: { hp: 3 }
