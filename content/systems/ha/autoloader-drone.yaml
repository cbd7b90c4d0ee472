name: Autoloader Drone
text: When you end a turn without moving, it reloads one weapon. It then needs the next round to fetch more.
licence: barbarossa
rank: 2
hardPoints: 2
