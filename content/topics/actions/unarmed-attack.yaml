name: Unarmed Attack
kind: action
also: [unarmed, punch]
text: >
  A mech's melee attack with no weapon, for 1d3 kinetic damage.
