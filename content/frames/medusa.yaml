name: Medusa
text: A tall bodyguard whose face is a pattern that no targeting computer can bear to look at.
maker: horus
size: 2
hp: 12
armor: 0
evasion: 8
eDefense: 12
heatCap: 5
repairCap: 3
sensors: 8
speed: 4
tech: 1
hardPoints: 6
mounts: [flex, main, main]
trait:
  name: Petrifying Gaze
  text: "You have twice the reactions, and your attacks from within 3 deal +2. Once a round, an enemy in sight that attacks an ally within 3 of you passes a Systems check or is Stunned. No enemy is Stunned this way twice. You have +1 armor."
  bonuses: { armor: 1 }
  effects:
    - { on: aim, if: { within: 3 }, damage: "2" }
power:
  name: Unveiling
  text: "Protocol: for the rest of the battle, Petrifying Gaze guards you too, guards allies within your sensors, and can be tried on every enemy once a round."
kit:
  mounts: [[shotgun], [assault-rifle], [tactical-melee-weapon]]
  systems: [mimic-mesh, sentinel-drone, scorpion-v70-1]
suits: [vanguard, skirmisher, lancer, leader]
portrait:
  - "  S s ) ( s S"
  - '   \_\\_//_/'
  - "    ( <O> )"
  - ' ==[\\___//]=='
  - '  |/ |:::| \|'
  - '     /| |\'
  - '   _/_| |_\_'
