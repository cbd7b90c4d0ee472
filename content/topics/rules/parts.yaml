name: Parts
kind: rule
also: [torso, arms, legs, hit location, hands]
text: >
  Some rule modules divide a mech into torso, left arm, right arm and legs. Its mounts sit in turn on the
  right arm, the left arm and the torso, and its systems in turn on the torso and the legs. Integrated gear
  is on the torso. A vehicle is all torso.

  Unless somebody chooses, a d6 places a hit: 1-3 torso, 4 left arm, 5 right arm, 6 legs. A hit on a chosen
  part disables one piece there on a d6 of 1-3.

  A mech has two hands. Guns leave them free, each main or heavier melee weapon fills one, and Manipulators
  add one.
