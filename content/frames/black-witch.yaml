name: Black Witch
text: It carries one gun and a magnetic field, and uses the ammunition of whoever shoots at it.
maker: ssc
size: 1
hp: 6
armor: 1
evasion: 10
eDefense: 12
heatCap: 6
repairCap: 3
sensors: 15
speed: 5
tech: 0
hardPoints: 8
mounts: [main/aux]
trait:
  name: Repulsor Field
  text: "Ranged kinetic attacks on it, or on allies within 2, have +1 Difficulty. The first each round to miss is thrown back: the attacker takes 2d6 kinetic."
power:
  name: Iron Tide
  text: "Protocol: until the end of the next round its field reaches allies within 3, ranged kinetic attacks into it do nothing, and every one is thrown back."
kit:
  mounts: [[magnetic-cannon, pistol]]
  systems: [ferrous-lash, perimeter-command-plate]
suits: [skirmisher, leader, uncanny-reflexes, hacker]
portrait:
  - '       /\'
  - '  (  _/__\_  )'
  - ' ((   \''''/   ))'
  - '(( o--/)(\--o ))'
  - ' ((  //||\\  ))'
  - '  ( /_/||\_\ )'
