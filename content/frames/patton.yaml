name: Patton
text: A sapper that never goes near its own work, and decides from afar where the enemy may walk.
maker: ha
size: 2
hp: 8
armor: 1
evasion: 8
eDefense: 10
heatCap: 7
repairCap: 3
sensors: 15
speed: 3
tech: 1
hardPoints: 6
mounts: [flex, heavy]
trait:
  name: Assault Launcher
  text: "Free, once a turn: sow a mine within 10. Short, for 1 heat: lob a blast 1 grenade within 15, over any wall. Each deals 2d6+2 explosive, halved by an Agility check. Its blast plating gives +2 armor."
  bonuses: { armor: 2 }
power:
  name: Death Cloud
  text: "Short: a mine lands beside each of the five nearest enemies within 15. For the rest of the battle, a short action sets off all your mines as one blast."
kit:
  mounts: [[stub-cannon, stub-cannon], [heavy-machine-gun]]
  systems: [grounding-charges, repulser-field]
suits: [skirmisher, gunslinger, leader, siege-specialist]
portrait:
  - "  o   o      .  o"
  - '  \\  \\   .'
  - '  _\\__\\_____'
  - " |ooo| [--] |o|"
  - " |ooo|______|_|="
  - '   /_/|    |\_\'
  - " *[__]   *  [__] *"
