name: Cockpit
kind: rule
also: [cockpit hit]
text: >
  With the cockpit module, damage that gets through to the torso rolls a d6, and on a 1 the pilot takes 2
  strain. With disabling it is the same die: 1 is strain, and 2 knocks out a piece on the torso.

  When a mech is destroyed its pilot takes 6 strain, before trying to get clear. Nothing that the pilot
  wears stops either.
