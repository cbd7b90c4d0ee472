name: Barbarossa
text: A warship's gun with legs under it. It goes nowhere quickly, and has no need to.
maker: ha
size: 3
hp: 10
armor: 2
evasion: 6
eDefense: 6
heatCap: 8
repairCap: 4
sensors: 10
speed: 2
tech: -2
hardPoints: 5
mounts: [main, main, heavy]
trait:
  name: Slow Spool
  text: "End a turn without moving or firing the Apocalypse Rail to give it a charge, up to 3. Smaller units cannot push or pull you. Your bulk gives +8 HP."
  weapons: [apocalypse-rail]
  bonuses: { hp: 8 }
power:
  name: Ship Killer
  text: "Protocol: the Apocalypse Rail gains a charge, and its next shot is AP and levels all the terrain in its blast that can be broken."
kit:
  mounts: [[mortar], [assault-rifle], [howitzer]]
  systems: [siege-stabilizers, autoloader-drone]
suits: [siege-specialist, uncanny-reflexes, crack-shot, veteran]
portrait:
  - " _________________"
  - "[##|=|=|=|=======("
  - " _|##|_.--._____"
  - "[####|_[==]_|###]"
  - "|#| |########| |#|"
  - '   /##/    \##\'
  - "  [####]  [####]"
