name: Drone Carrier
text: A walking hangar that lets its drones do the fighting.
trick:
  name: Hive
  text: Launches a drone a turn, three in all. One hit kills a drone, but they all drop when the carrier does.
letter: C
role: support
cost: 5
size: 2
hp: 32
evasion: 6
eDefense: 10
speed: 4
weapons: [service-pistol]
gear: [gnat-bay]
