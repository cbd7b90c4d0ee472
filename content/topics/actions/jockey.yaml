name: Jockey
kind: action
also: [jockeying]
text: >
  A pilot on foot climbs on to an enemy mech or vehicle by winning Agility against its Hull. Then, and with
  each later Jockey for no roll, pick one: 4 damage past armor, Impaired, or 2 heat.
