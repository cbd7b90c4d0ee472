name: Reinforced Frame
text: "+5 HP, from ribs meant for a cargo hull."
maker: ipsn
bonuses: { hp: 5 }
