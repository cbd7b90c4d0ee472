name: Sherman
text: "The Armory's line frame: a rack of lasers round a reactor that turns its own waste heat into one more."
maker: ha
size: 1
hp: 10
armor: 1
evasion: 7
eDefense: 8
heatCap: 8
repairCap: 4
sensors: 10
speed: 3
tech: -1
hardPoints: 5
mounts: [flex, main, heavy]
trait:
  name: Heat Recovery
  text: Each time you Stabilize, the ZF4 SOLIDCORE gains 2 charges, up to 4. Your cooling rate is 2 higher.
  weapons: [zf4-solidcore]
  bonuses: { cooling: 2 }
power:
  name: Coreburn
  text: "Protocol: the ZF4 SOLIDCORE gains a charge, and for the rest of the battle Stabilize is a short action."
kit:
  mounts: [[assault-rifle], [sol-pattern-laser-rifle], [andromeda-pattern-heavy-laser-rifle]]
  systems: [reactor-stabilizer, redundant-systems-upgrade]
suits: [nuclear-cavalier, skirmisher, crack-shot, grease-monkey]
portrait:
  - "  |||  ____"
  - "  |||_[_--_]__"
  - " [===|      |=]==>"
  - "  |_|| (()) |-----"
  - "     |______|"
  - "     [_]  [_]"
  - '    /__|  |__\'
