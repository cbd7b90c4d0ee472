name: Metalmark
text: A line fighter that is hard to see for as long as it keeps running.
maker: ssc
size: 1
hp: 8
armor: 1
evasion: 10
eDefense: 6
heatCap: 5
repairCap: 4
sensors: 10
speed: 5
tech: 0
hardPoints: 5
mounts: [aux/aux, main, heavy]
trait:
  name: Flash Cloak
  text: "Moving 3 cells in a turn cloaks it until its next: no cover counts as light, and light as heavy. It never provokes Overwatch."
power:
  name: Ghost Run
  text: "Protocol: for the rest of the battle, while it is cloaked, its weapons have +1 Accuracy and each Attack deals +2."
kit:
  mounts: [[pistol, shock-knife], [rail-rifle], [heavy-machine-gun]]
  systems: [flash-charges, reactive-weave]
loaned: true
suits: [skirmisher, crack-shot, infiltrator, uncanny-reflexes]
portrait:
  - '       \__/'
  - " .: __<_--_>__"
  - '::: \_\ \/ /_/=--'
  - ' .:  / )==( \'
  - ' :::  / /\ \'
  - '  .: <_/  \_>'
