name: Lancaster
text: A four-legged dockyard that gallops to the wounded with a hold full of spares.
maker: ipsn
size: 2
hp: 6
armor: 1
evasion: 8
eDefense: 8
heatCap: 6
repairCap: 10
sensors: 8
speed: 6
tech: 1
hardPoints: 8
mounts: [main/aux]
trait:
  name: Field Workshop
  text: "As your turn ends, you and allied mechs within 3 heal 3, unless at 0 HP. Allies with too few repairs spend yours, within 3 or in a rest. Short action, for 2 repairs: restart a Disabled ally beside you, healed by its repair rate. Your shots deal +2."
  weapons: [latch-drone]
  effects:
    - { on: aim, if: { attack: ranged }, damage: "2" }
power:
  name: Supercharger
  text: "Short action: you and allied mechs within 8 heal by their repair rate and cool by 3, and Disabled ones restart. It costs no repairs."
kit:
  mounts: [[assault-rifle, pistol]]
  systems: [cable-winch-system, restock-drone, turret-drones, whitewash-sealant-spray]
suits: [skirmisher, crack-shot, leader, grease-monkey]
portrait:
  - "   .------."
  - "   J  ____|  __"
  - "  ___[_+__]_/o_>"
  - " [_|_|_|_|___/"
  - '  //||    ||\\'
  - ' /_ |_    |_ \_'
