name: Everest
text: The frame that everybody learns on, good at everything and mended with parts from anywhere.
maker: gms
size: 1
hp: 10
armor: 0
evasion: 8
eDefense: 8
heatCap: 6
repairCap: 5
sensors: 10
speed: 4
tech: 0
hardPoints: 6
mounts: [main, flex, heavy]
trait:
  name: Initiative
  text: Once a battle, take one more short action for free. Repairs heal 2 more HP, and a restart costs only one.
power:
  name: Summit Push
  text: "Protocol: for the rest of the battle, +1 Accuracy on attacks and checks, and one Boost each turn is free."
kit:
  mounts: [[assault-rifle], [pistol, tactical-knife], [heavy-machine-gun]]
  systems: [hex-charges, barrier-shield, smoke-charges, personalizations]
suits: [veteran, crack-shot, leader, siege-specialist]
portrait:
  - "      .--."
  - "  ___[_oo_]___"
  - " [_|  |==|  |_]==="
  - '  || /_/\_\ ||'
  - "     ||  ||"
  - '    /_|  |_\'
