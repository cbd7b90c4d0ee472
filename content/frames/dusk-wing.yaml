name: Dusk Wing
text: Barely more than a suit with wings, and seldom where it appears to be.
maker: ssc
size: 0.5
hp: 6
armor: 0
evasion: 12
eDefense: 8
heatCap: 4
repairCap: 3
sensors: 10
speed: 6
tech: 1
hardPoints: 6
mounts: [aux/aux, flex]
trait:
  name: Afterimage
  text: It flies, with no Difficulty for it, and its shots deal +1. A turn that ends 3 cells from its start leaves a false image there. The next attack on it has +2 Difficulty and breaks the image.
  bonuses: { flight: 1 }
  effects:
    - { on: aim, if: { attack: ranged }, damage: "1" }
power:
  name: Hall of Mirrors
  text: "Protocol: cast three false images at once. For the rest of the battle it may keep three, and each that an attack breaks deals 1d6 energy to the attacker."
kit:
  mounts: [[pistol, pistol], [veil-rifle]]
  systems: [neurospike, flicker-field-projector]
suits: [ace, skirmisher, hacker, gunslinger]
portrait:
  - " `-._      _.-'"
  - ' `-._\ () /_.-'''
  - ' . `--\/\/--'' .'
  - " :    (||)    :"
  - ' ''     /\     '''
  - "      '  '"
