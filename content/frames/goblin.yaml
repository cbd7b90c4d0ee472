name: Goblin
text: Barely larger than its pilot, and most of that is computer. It fights inside other machines.
maker: horus
size: 0.5
hp: 6
armor: 0
evasion: 10
eDefense: 12
heatCap: 4
repairCap: 2
sensors: 20
speed: 5
tech: 2
hardPoints: 8
mounts: [flex]
trait:
  name: Liturgicode
  text: "Your Invasions have +1 Accuracy, add 1 more heat, deal 2d6+3 energy, AP, and can be made twice a turn. Free action: ride a larger adjacent ally, which carries you beside it, in light cover, until you move. You have +2 Evasion and +4 HP."
  bonuses: { evasion: 2, hp: 4 }
  effects:
    - { on: hit, if: { attack: tech }, damage: 2d6+3, type: energy, ap: true }
power:
  name: Symbiosis
  text: "Free action, while riding: for the rest of the battle, whenever you ride, enemies cannot target you and your host's first hit each round brings a free Invasion from you."
kit:
  mounts: [[autopod]]
  systems: [h0r-os-system-upgrade-i, h0r-os-system-upgrade-ii, personalizations, smoke-charges]
suits: [hacker, skirmisher, leader, infiltrator]
portrait:
  - '    \  |  /'
  - '   <\.-^-./>'
  - "     (o.O)"
  - '    _/|#|\_~~,'
  - '     _/ \_'
