name: Hydra
text: Several machines that agree to walk about as one, until there is something to surround.
maker: horus
size: 1
hp: 8
armor: 1
evasion: 7
eDefense: 10
heatCap: 5
repairCap: 4
sensors: 10
speed: 5
tech: 1
hardPoints: 8
mounts: [main, heavy]
trait:
  name: Many Heads
  text: "Free action, once a turn: pay 2 HP to shed a Hydra Head drone within 2, while you have fewer than two, or take back a head within 2 and regain 2 HP."
power:
  name: Two for One
  text: "Short action: shed two heads at no cost. For the rest of the battle, each head that is destroyed is replaced by two beside you, up to five at once."
kit:
  mounts: [[ghoul-nexus], [ghast-nexus]]
  systems: [puppetmaster, tempest-drone, turret-drones, personalizations]
suits: [drone-commander, leader, skirmisher, technophile]
portrait:
  - " <o)  (o)  (o>"
  - '   \\  ||  //'
  - '    \\_||_//'
  - "    [==()==]"
  - '    /_/  \_\'
  - '   _\\    //_'
