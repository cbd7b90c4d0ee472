name: Overloading
kind: status
also: [meltdown]
text: >
  At the end of the round after it began, the reactor deals 4d6 explosive damage to everything within 2, and
  the mech is destroyed.
