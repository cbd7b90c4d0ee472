name: Minotaur
text: Far larger inside than out. The ground around it is longer than it looks, and leads the wrong way.
maker: horus
size: 1
hp: 12
armor: 0
evasion: 8
eDefense: 10
heatCap: 5
repairCap: 4
sensors: 8
speed: 4
tech: 1
hardPoints: 8
mounts: [main/aux]
trait:
  name: Labyrinth
  text: "Cells within 3 of you cost enemies 1 more. Once a round, an enemy that moves to or from such a cell passes a Systems check, or takes 2d6 energy, AP, and is put back where it began. Your shots bend round cover, and deal +2. You have +1 armor."
  bonuses: { armor: 1 }
  effects:
    - { on: aim, if: { attack: ranged }, ignoreCover: true, damage: "2" }
power:
  name: The Maze
  text: "Short tech action: an enemy within sensors is lost in the maze and Stunned. As each of its turns ends, it passes a Systems check to find the way out, or is Stunned again."
kit:
  mounts: [[assault-rifle, pistol]]
  systems: [mesmer-charges, viral-logic-suite, aggressive-system-sync, metafold-carver]
suits: [crack-shot, skirmisher, hacker, technophile]
portrait:
  - '  (\_     _/)'
  - '   \_\___/_/'
  - '     \o o/'
  - '  .--[_"_]--.'
  - "  || |.-.| ||"
  - "  [] ||_'| []"
  - '     /_|_\'
