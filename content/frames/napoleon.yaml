name: Napoleon
text: Barely taller than its pilot, and able to stop time for as long as a shell takes to arrive.
maker: ha
size: 0.5
hp: 6
armor: 2
evasion: 8
eDefense: 8
heatCap: 8
repairCap: 3
sensors: 5
speed: 4
tech: 0
hardPoints: 7
mounts: [main/aux]
trait:
  name: Flash Aegis
  text: When you Brace, the hit deals only 1 damage. Your shots from within 5 deal +4.
  effects:
    - { on: aim, if: { attack: ranged, within: 5 }, damage: "4" }
power:
  name: Trueblack Aegis
  text: "Protocol: until your turn after next starts, you are Crippled, and nothing deals more than 1 damage to you or an adjacent ally but excess heat."
kit:
  mounts: [[assault-rifle, pistol]]
  systems: [stasis-generator, stasis-bolt, stasis-barrier]
suits: [skirmisher, crack-shot, uncanny-reflexes, leader]
portrait:
  - "    . - ~~ - ."
  - '  ''   _/\_     '''
  - " :   <_oo_>     :"
  - " :   o[##]o--   :"
  - "  .   d  b     ."
  - "    ' - __ - '"
