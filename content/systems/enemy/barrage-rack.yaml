name: Barrage Rack
text: Marks blast 1 around an enemy within 14, with no need of sight. As the next round ends, all there take 3d6 explosive.
limited: 3
