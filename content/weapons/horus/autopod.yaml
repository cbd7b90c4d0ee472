name: Autopod
text: Once a round, when an ally attacks a Locked On enemy in range, the pod fires at it too, for free, and cannot miss.
licence: goblin
rank: 1
hardPoints: 1
size: main
kind: launcher
range: 15
damage: "3"
type: kinetic
tags: { seeking: true, unique: true }
