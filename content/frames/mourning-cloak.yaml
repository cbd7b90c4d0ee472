name: Mourning Cloak
text: An assassin that steps through the space between, and comes out beside whoever has strayed.
maker: ssc
size: 1
hp: 8
armor: 0
evasion: 12
eDefense: 6
heatCap: 4
repairCap: 3
sensors: 15
speed: 5
tech: 0
hardPoints: 6
mounts: [flex, main/aux]
trait:
  name: Blink Hunter
  text: "Free, once a round: teleport up to 3 cells, even through walls. Its melee weapons deal +1d6, once an Attack, to an enemy with none of its own side within 2."
power:
  name: Blinkspace Jump
  text: "Free: teleport up to 12 cells. For the rest of the turn its melee hits are critical, and every enemy counts as alone."
kit:
  mounts: [[fold-knife, fold-knife], [charged-blade, vijaya-rockets]]
  systems: [singularity-motivator, hunter-logic-suite]
suits: [duelist, infiltrator, lancer, skirmisher]
portrait:
  - '       /\'
  - '      /\/\     /'
  - '    _/\''''/\_  /'
  - '   / /|  |\ \+'
  - '  / / |/\| \ \'
  - '  \/\/ || \/\/'
  - '      /  \'
