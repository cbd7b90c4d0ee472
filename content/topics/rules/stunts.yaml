name: Stunts
kind: rule
also: [Stunt]
text: >
  With the stunts module, a pilot in a mech can spend a short action to turn the ground against an enemy.
  An opposed check stands in for the attack roll, and each option shows its ruling, its chance and the
  price of failure. Success deals 1d6; failure leaves you Prone unless it says otherwise.

  Leap on an adjacent machine of your size or more (Agility), and pick the part. Dive from higher ground
  within 3 (Agility): 2d6, but failure also costs you 1d6. Hurl a wreck, rubble or light cover beside you
  at an enemy 2 to 4 away (Hull): failure only wastes it.

  These also knock it Prone. Pull down a wall, door or heavy cover that is beside it and within 2 of you
  (Hull). Kick it into water or a hazard behind it, if it is adjacent and no larger (Hull). Tear a bridge
  from under it, within 2 (Engineering): if you are on a bridge too, the stakes are those of a dive.
