name: Damage
kind: rule
also: [kinetic, energy, explosive, resistance]
text: >
  Damage is kinetic, energy or explosive. Add the attacker's bonuses, take off armor, then halve it for each
  resistance or Brace, rounding down. It is never less than 0.
