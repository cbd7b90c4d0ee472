name: Monarch
text: A missile battery on legs. It fires now, and what it fired arrives later.
maker: ssc
size: 2
hp: 8
armor: 1
evasion: 8
eDefense: 8
heatCap: 6
repairCap: 3
sensors: 15
speed: 5
tech: 1
hardPoints: 5
mounts: [flex, main, heavy]
trait:
  name: Avenger Silos
  text: "Free, once a round: send a guided missile at an enemy within 15. At the round's end it strikes for 2d6+2 explosive, past any cover: a sure hit if the target is then Locked On, else +1 Difficulty."
power:
  name: Divine Punishment
  text: "Short action: send a guided missile at every enemy on the map that is not hidden, and Lock On to the nearest."
kit:
  mounts: [[missile-rack, missile-rack], [sharanga-missiles], [gandiva-missiles]]
  systems: [javelin-rockets, stabilizer-mod]
suits: [gunslinger, skirmisher, leader, veteran]
portrait:
  - " ^^^^        ^^^^"
  - '[oooo]  /\  [oooo]'
  - "[oooo]=<..>=[oooo]"
  - '   \__/|==|\__/'
  - '      /_/\_\'
  - '     //    \\'
  - '    /_\    /_\'
