name: Blackbeard
text: A pirate hunter that harpoons its quarry, hauls itself across the gap and starts cutting.
maker: ipsn
size: 1
hp: 12
armor: 1
evasion: 8
eDefense: 6
heatCap: 4
repairCap: 5
sensors: 5
speed: 5
tech: -2
hardPoints: 5
mounts: [flex, main, heavy]
trait:
  name: Grapple Cable
  text: "Short action: Grapple an enemy within 5, reeling yourself in beside it on a hit. Your melee attacks on whoever you hold have +1 Accuracy and +2 damage."
power:
  name: Harpoon Storm
  text: "Short action: 2d6 kinetic to every enemy in sight within 5, which is hauled in and falls Prone. A Hull check halves the damage and avoids the rest."
kit:
  mounts: [[bristlecrown-flechette-launcher, pistol], [chain-axe], [nanocarbon-sword]]
  systems: [synthetic-muscle-netting]
suits: [brawler, executioner, veteran, lancer]
portrait:
  - " /|   .---.    J"
  - "| |  _|x_o|_   :"
  - '| |/[_ vvv _]\ :'
  - '=+=/  \WWW/  (@)'
  - ' ''    /|Y|\'
  - '    _/_| |_\_'
