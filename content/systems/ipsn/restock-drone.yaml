name: Restock Drone
text: "Short action: you or an ally within 5 reloads every weapon, cools by 4 and restores every disabled weapon and system."
licence: lancaster
rank: 1
hardPoints: 2
limited: 2
