name: Elite
text: Half as much HP again, and it goes Critical at 0. Until then it has a third short action each turn, which may repeat another.
cost: 2.3
hpTimes: 1.5
tough: true
