name: Genghis
text: A furnace in thick armor, built to clear ground and to stand in what is left.
maker: ha
size: 1
hp: 6
armor: 3
evasion: 6
eDefense: 8
heatCap: 10
repairCap: 4
sensors: 5
speed: 3
tech: -2
hardPoints: 5
mounts: [flex, main, heavy]
trait:
  name: Firewalker
  text: "Immune to Burn and dangerous terrain, and +1 Speed. Short: vent all heat (2 or more) for Burn 2 + half that heat to all within 2, and leave a burning cloud there."
  bonuses: { speed: 1 }
  effects:
    - { on: move, safe: true }
power:
  name: Furnace Heart
  text: "Protocol: take 4 heat now and as each of your turns starts, up to your capacity. For the rest of the battle, venting is free, once a turn."
kit:
  mounts: [[thermal-rifle], [shotgun], [krakatoa-thermobaric-flamethrower]]
  systems: [explosive-vents, havok-charges]
suits: [nuclear-cavalier, skirmisher, vanguard, uncanny-reflexes]
portrait:
  - "  ) (    ) ("
  - "  |_| __ |_|"
  - ' /###[><]###\   ,('
  - "|##| |HH| |##|=<(("
  - ' \_/ |HH| \_/   `('
  - '    /#/\#\'
  - "   [##][##]"
