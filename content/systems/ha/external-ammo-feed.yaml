name: External Ammo Feed
text: "Free, once a turn, 3 heat: reload every weapon."
licence: barbarossa
rank: 3
hardPoints: 3
