name: Saladin
text: It carries one gun and a great many shield projectors, most of them pointed at its friends.
maker: ha
size: 2
hp: 12
armor: 1
evasion: 6
eDefense: 8
heatCap: 8
repairCap: 4
sensors: 10
speed: 3
tech: 0
hardPoints: 8
mounts: [flex]
trait:
  name: Tachyon Shield
  text: "Reaction, twice a round, for 1 heat: an attack that would deal 3 or more to an ally within sensors deals 6 less. Its shots from within 8 deal +1d6. It has +1 armor."
  bonuses: { armor: 1 }
  effects:
    - { on: aim, if: { attack: ranged, within: 8 }, damage: 1d6 }
power:
  name: Tachyon Loop
  text: "Protocol: for the rest of the battle, Tachyon Shield makes no heat, and deals 3 energy to the attacker."
kit:
  mounts: [[assault-rifle]]
  systems: [enclave-pattern-support-shield, flash-anchor, turret-drones]
suits: [crack-shot, leader, skirmisher, veteran]
portrait:
  - '        /\'
  - " ((   _(--)_   ))"
  - '(( /\/ \__/ \/\ ))'
  - "(( ||| <()> ||| ))"
  - ' (( \/\____/\/ ))'
  - '     /_/  \_\'
  - "    |__|  |__|"
