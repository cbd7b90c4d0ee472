name: Rocket Team
text: Infantry who hunt mechs, one dead for every 2 HP lost. One shot kills at most half of them.
trick:
  name: Tank Hunters
  text: Two AP rockets, fired only before moving. Make them move, or kill half of them and the tube is lost.
kind: squad
letter: r
role: artillery
cost: 3
size: 0.5
hp: 8
evasion: 8
speed: 4
agility: 1
hull: -2
weapons: [massed-rifles, rocket-tube]
