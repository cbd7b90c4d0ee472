name: Pegasus
text: A gun platform that knows how each shot ends before it fires. One of its guns is not on the plans.
maker: horus
size: 1
hp: 8
armor: 0
evasion: 8
eDefense: 10
heatCap: 6
repairCap: 3
sensors: 10
speed: 4
tech: 1
hardPoints: 7
mounts: [flex, flex, heavy]
trait:
  name: Foregone Conclusion
  text: "Your weapons' damage dice count as their average, rounded up. Free action, once a turn: the Omnigun deals 4 kinetic, AP, to an enemy within 15, with no roll or line of sight."
power:
  name: It Is Written
  text: "Protocol: until this turn ends, your weapon attacks cannot miss anything but a drone. For the rest of the battle, the Omnigun deals 6."
kit:
  mounts: [[smartgun], [assault-rifle], [mimic-gun]]
  systems: [hunter-lock, eye-of-horus]
suits: [crack-shot, skirmisher, veteran, leader]
portrait:
  - '\\\\    ?   ////'
  - ' \\\\  /\  ////'
  - '  \\\_(..)_///'
  - '  ====[\/]===='
  - '      /||\'
  - '     /_/\_\'
