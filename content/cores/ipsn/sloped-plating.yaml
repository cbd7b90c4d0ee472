name: Sloped Plating
text: "+1 armor, to a most of 4."
maker: ipsn
bonuses: { armor: 1 }
