name: Tokugawa
text: A duellist that fights with its reactor shielding open, and means to finish before that matters.
maker: ha
size: 1
hp: 8
armor: 1
evasion: 8
eDefense: 6
heatCap: 8
repairCap: 4
sensors: 10
speed: 4
tech: -1
hardPoints: 6
mounts: [flex, main, main]
trait:
  name: Limit Break
  text: "At half heat or more, weapons deal +1, or +1d6+1 while Vulnerable, which never costs you critical damage. Protocol: rise to half heat, and be Vulnerable until your next turn."
power:
  name: Radiance
  text: "Protocol: for the rest of the battle, weapons gain +3 range or +1 reach (cones, lines and bursts do not grow), and +2 Burn while you are Vulnerable."
kit:
  mounts: [[assault-rifle], [annihilator], [torch]]
  systems: [external-batteries, deep-well-heat-sink]
suits: [nuclear-cavalier, lancer, vanguard, skirmisher]
portrait:
  - '     \\  //     /'
  - '     _\\//_    /'
  - '  /==\ ^^ /==\/'
  - '  \_/ |{}| \_+'
  - '     //||\\'
  - '    /_/  \_\'
