name: Armor
kind: rule
also: [armour]
text: >
  Taken off the damage of every hit, before any halving. It stops at {most-armor}. AP weapons, burning and
  damage from heat go straight past it.
