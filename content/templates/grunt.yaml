name: Grunt
text: It has 1 HP and its attacks deal half damage, but an attack that misses never harms it.
cost: 0.6
hpTimes: 0
