name: Vlad
text: A mining frame grown thorns. It nails its prey to the ground and peels it.
maker: ipsn
size: 1
hp: 8
armor: 2
evasion: 8
eDefense: 8
heatCap: 6
repairCap: 4
sensors: 5
speed: 4
tech: -2
hardPoints: 5
mounts: [flex, main, heavy]
trait:
  name: Shrike Armor
  text: Whoever hits you from within 3 takes 2 AP kinetic damage. Your attacks on an Immobilized target have +1 Accuracy, and a hit leaves it no armor until the end of its next turn.
power:
  name: Forest of Spikes
  text: "Protocol: for the rest of the battle Shrike Armor deals 4 damage and Immobilizes the attacker, and you take 1 less damage from anyone within 3."
kit:
  mounts: [[impact-lance], [impaler-nailgun], [heavy-melee-weapon]]
  systems: [webjaw-snare, caltrop-launcher]
suits: [vanguard, brawler, executioner, veteran]
portrait:
  - '  \ |  /\  | /'
  - ' --\|_<vv>_|/--'
  - '  <[_\ || /_]>'
  - '  /|  \||/  |#>>-'
  - '   V <|/\|>'
  - '    </|  |\>'
