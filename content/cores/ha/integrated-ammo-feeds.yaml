name: Integrated Ammo Feeds
text: Every Limited weapon and system has one more use, and you gain a hard point to hang it on.
maker: ha
bonuses: { limited: 1, hardPoints: 1 }
