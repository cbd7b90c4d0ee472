name: Survive
kind: rule
also: [incoming shells]
text: >
  You start in the middle, and the enemy comes from both ends in waves. As each round opens, the ground within
  1 cell of each of your units is marked, even if the unit is hidden. As it ends, everybody on marked ground
  takes 2d6 explosive damage, enemies too. Have anybody standing after the last round to win. Here, gaining
  time brings relief a round sooner, and being rushed delays it.
