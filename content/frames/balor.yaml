name: Balor
text: A mech-shaped cloud of nanites, which mends itself with whatever it is standing next to.
maker: horus
size: 2
hp: 12
armor: 0
evasion: 6
eDefense: 10
heatCap: 4
repairCap: 4
sensors: 5
speed: 3
tech: 1
hardPoints: 6
mounts: [main, heavy]
trait:
  name: Living Swarm
  text: "As your turn ends, each adjacent enemy takes 3 kinetic, AP. You then regrow 4 HP, and 1 more for each, unless you are Critical or Overheating. The swarm gives +1 armor and +1 Speed."
  bonuses: { armor: 1, speed: 1 }
power:
  name: Hive Frenzy
  text: "Protocol: for the rest of the battle, Living Swarm reaches 2 and deals 4, and you regrow even while Critical or Overheating."
kit:
  mounts: [[assault-rifle], [heavy-melee-weapon]]
  systems: [hive-drone, swarm-body, scanner-swarm]
suits: [executioner, lancer, brawler, skirmisher]
portrait:
  - ' . :\  .  /: .'
  - ': .::\(@)/::. :'
  - " .:%%#####%%:."
  - ":%#:.#####.:#%:"
  - " ::. :#:#: .::"
  - " .  :## ##:  ."
  - "   .%#: :#%."
