name: Drake
text: A slow slab of ship plate that plants its feet and lets the squad shelter behind it.
maker: ipsn
size: 2
hp: 8
armor: 3
evasion: 6
eDefense: 6
heatCap: 5
repairCap: 5
sensors: 10
speed: 3
tech: 0
hardPoints: 5
mounts: [main, main, heavy]
trait:
  name: Walking Wall
  text: "Halves explosive and area damage. Allies beside it have light cover. Its shots have +1 Accuracy. End a turn without moving to shed 1 heat and be Dug In: that cover is heavy, and nothing can push you."
  effects:
    - { on: aim, if: { attack: ranged }, accuracy: 1 }
power:
  name: Fortress
  text: "Protocol: you are Dug In at once. For the rest of the battle, while you are Dug In, you and allies within 2 have heavy cover, and they too halve explosive and area damage."
kit:
  mounts: [[assault-cannon], [assault-rifle], [heavy-machine-gun]]
  systems: [argonaut-shield]
loaned: true
suits: [leader, skirmisher, veteran, siege-specialist]
portrait:
  - " ____ .----."
  - '|\  /|| == |____'
  - '| \/ ||____|_###=='
  - '| /\ |[####]|__|'
  - '|/  \||_/\_|'
  - ' \__/[__][__]'
