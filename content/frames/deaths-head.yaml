name: Death's Head
text: A six-legged firing platform that works out every shot twice.
maker: ssc
size: 1
hp: 8
armor: 0
evasion: 10
eDefense: 8
heatCap: 6
repairCap: 2
sensors: 20
speed: 5
tech: 0
hardPoints: 6
mounts: [main/aux, heavy]
trait:
  name: Second Solution
  text: "Its first ranged shot each round is rolled again if it misses. Its shots from more than 3 cells away deal +2."
  effects:
    - { on: aim, if: { attack: ranged, beyond: 3 }, damage: "2" }
power:
  name: Neural Shunt
  text: "Protocol: for the rest of the battle, its first ranged shot each round is critical and deals +1d6 if it hits from more than 5 cells away."
kit:
  mounts: [[vulture-dmr, pistol], [anti-materiel-rifle]]
  systems: [high-stress-mag-clamps, tracking-bug, core-siphon]
suits: [crack-shot, skirmisher, infiltrator, veteran]
portrait:
  - "   __,-.________"
  - "  [__(+)_]------'="
  - '    _\oo/_'
  - '  /\|_""_|/\'
  - ' / /\/  \/\ \'
  - '/ / /    \ \ \'
