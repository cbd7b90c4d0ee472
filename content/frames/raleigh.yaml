name: Raleigh
text: A duellist hung with hand cannons. It walks while the drums turn, then empties them all.
maker: ipsn
size: 1
hp: 10
armor: 1
evasion: 8
eDefense: 7
heatCap: 5
repairCap: 5
sensors: 10
speed: 4
tech: -1
hardPoints: 5
mounts: [aux/aux, flex, heavy]
trait:
  name: Full Metal Jacket
  text: End a turn without having attacked, and every weapon reloads. On your next turn your Loading weapons then have +1 Accuracy and +2 damage.
  weapons: [m35-mjolnir]
power:
  name: Rolling Thunder
  text: "Free action: every weapon reloads, you gain one more short action, and your Loading weapons have +1 Accuracy and +2 damage this turn."
kit:
  mounts: [[hand-cannon, hand-cannon], [hand-cannon, hand-cannon], [bolt-thrower]]
  systems: [bb-breach-blast-charges, roland-chamber]
suits: [gunslinger, vanguard, siege-specialist, veteran]
portrait:
  - "      _.--._"
  - "    ==[_--_]=="
  - '    __/\  /\__'
  - "==@[_]|(::)|[_]@=="
  - "      |=[]=|"
  - '     /_/  \_\'
