name: Nelson
text: A lancer built for boarding actions. It arrives at a run, strikes once and is gone.
maker: ipsn
size: 1
hp: 8
armor: 0
evasion: 11
eDefense: 7
heatCap: 6
repairCap: 5
sensors: 5
speed: 5
tech: 0
hardPoints: 6
mounts: [flex, main/aux]
trait:
  name: Hit and Run
  text: After a Boost your melee attacks that turn deal +1d6 damage, until one hits. Your first melee attack each turn gives 2 more movement, and you then provoke no Overwatch.
power:
  name: Perpetual Motion
  text: "Protocol: for the rest of the battle one Boost each turn is free, and Hit and Run gives 4 movement instead of 2."
kit:
  mounts: [[tactical-knife, pistol], [war-pike, pistol]]
  systems: [bulwark-mods]
loaned: true
suits: [lancer, uncanny-reflexes, veteran, skirmisher]
portrait:
  - '     _/\'
  - " ~~ <_-_>"
  - '~~ /[\_/]o=======>'
  - "  (+)|_|"
  - '  ~~ / \_'
  - '   _/   _\'
