name: Swallowtail
text: A scout that finds the soft places for others to hit, and is gone whenever it keeps still.
maker: ssc
size: 1
hp: 6
armor: 0
evasion: 10
eDefense: 10
heatCap: 4
repairCap: 5
sensors: 20
speed: 6
tech: 1
hardPoints: 6
mounts: [flex, aux/aux]
trait:
  name: Quiet Observer
  text: Its first Lock On each turn is free, and each leaves the target with no armor for a turn. It needs no cover to Hide while still, and hides by itself after a turn without moving or firing.
power:
  name: Prophetic Scan
  text: "Protocol: for the rest of the battle, its Lock On also falls on every enemy within 2 of the target, and its side's Attacks on Locked On enemies deal +3."
kit:
  mounts: [[assault-rifle], [oracle-lmg-i, oracle-lmg-i]]
  systems: [markerlight, lotus-projector]
suits: [gunslinger, skirmisher, crack-shot, infiltrator]
portrait:
  - '  \    |    /'
  - '   \\ (o) //'
  - '    \\/^\//'
  - "   --<|_|>--"
  - '     // \\'
  - '    /''   ''\'
