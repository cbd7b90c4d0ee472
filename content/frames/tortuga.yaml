name: Tortuga
text: A bulkhead with a shotgun. Whatever tries to get past it stays where it was.
maker: ipsn
size: 2
hp: 8
armor: 2
evasion: 6
eDefense: 10
heatCap: 6
repairCap: 6
sensors: 15
speed: 3
tech: 1
hardPoints: 6
mounts: [main, heavy]
trait:
  name: Sentinel
  text: "Your guns, area weapons aside, have a threat of at least 4, range allowing. Shots from within 8 have +1 Accuracy and deal +2. Overwatch has 1 more Accuracy, and a hit Immobilizes for that turn. You take 1 less damage."
  effects:
    - { on: harm, less: 1 }
    - { on: aim, if: { attack: ranged, within: 8 }, accuracy: 1, damage: "2" }
power:
  name: Hyper-Reflex
  text: "Protocol: for the rest of the battle you may Overwatch three times a round, and also when an enemy steps into your threat."
kit:
  mounts: [[deck-sweeper-automatic-shotgun], [heavy-machine-gun]]
  systems: [siege-ram]
suits: [vanguard, skirmisher, veteran, brawler]
portrait:
  - "    _.-----._"
  - '  .''\_/ \_/ \''.'
  - ' /_/ \_[oo]_/\_\'
  - " [_]=#=======[8"
  - '   |_|_/\_|_|'
  - '  /___\  /___\'
