name: Mine Layer
text: Sows the ground that you were about to cross.
trick:
  name: Minefield
  text: "Its mines arm as the round ends: 2d6 and Crippled if you step beside one. Go round, fly, or cross before they arm."
letter: n
role: controller
cost: 4
hp: 22
evasion: 7
speed: 4
engineering: 2
weapons: [service-carbine]
gear: [mine-hopper]
