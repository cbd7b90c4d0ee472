name: Mine Hopper
text: >
  Throws a mine up to 5 cells. It arms as the round ends, and goes off when an enemy on the ground moves
  within 1 of it: 2d6 explosive, more at higher tiers, and Crippled.
limited: 3
