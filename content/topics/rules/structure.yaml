name: Structure
kind: rule
also: [limbs, refit]
text: >
  In zones each part has Structure of its own, and damage beyond it is lost. HP is the torso's, and a mech
  with no torso is out. A lost limb takes its weapons and systems with it, and a mech with no legs keeps to
  its zone. A vehicle has a body and a drive. Gear that is destroyed by itself deals 1d6 to its part.

  A hit that you place goes where it costs least, or on the part that you name with Guard. You are asked
  when that would cost a limb or a third of the torso. A rest restores every limb that is left, and refits a lost one for 1
  repair.

  Weapons carried on foot deal 1. A machine's damage kills a person on foot, pilots too: one member of a
  squad, or all of it under an area. A Stunned pilot can Fight On for 1d6 strain.
