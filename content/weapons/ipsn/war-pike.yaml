name: War Pike
text: Once thrown, it winds back on its line and is ready again as your next turn starts.
licence: nelson
rank: 1
size: main
kind: melee
threat: 3
damage: 1d6
type: kinetic
tags: { knockback: 1, thrown: 5 }
