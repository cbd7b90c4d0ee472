name: Manticore
text: A lightning rod on legs, written all over with prayers. It is never safe to stand near, least of all dead.
maker: horus
size: 1
hp: 8
armor: 2
evasion: 6
eDefense: 10
heatCap: 7
repairCap: 3
sensors: 10
speed: 3
tech: 1
hardPoints: 6
mounts: [flex, heavy]
trait:
  name: Charged Carcass
  text: Whenever you gain heat, the nearest enemy within 6 takes that much energy and 2 more, AP, up to 6. When you are Disabled or Destroyed, everybody within 2 takes 3d6 explosive.
power:
  name: Castigation
  text: "Short action: every enemy within 6 takes 1d6 energy plus your heat, AP, halved by an Engineering check. You lose all your heat."
kit:
  mounts: [[catalyst-pistol, pistol], [thermal-lance]]
  systems: [beckoner, smite]
suits: [uncanny-reflexes, nuclear-cavalier, skirmisher, vanguard]
portrait:
  - '          _/\/*'
  - '  \^^^/  //'
  - ' <(> <)> \\'
  - " /[#VVV#]_))"
  - "z|[#####]|z"
  - '  /_/ \_\'
  - " ^^^   ^^^"
