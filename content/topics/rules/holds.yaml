name: Holds
kind: rule
also: [hold, wrestling, shove, slam, throw, joint lock, pin, crush, go to ground, limbs]
text: >
  With the holds module, a melee or unarmed attack on an adjacent enemy can be made as a Hold, if you have a
  hand free. A hit deals no damage. Roll a d3 with one free hand, a d6 with two or a d8 with more, and pick any
  move at or under the roll. On foot you can hold only somebody else in a hard suit.

  These end any grapple. 1, Shove: back 2, and Prone on 3 in 6 if it strikes anything. 1, Go to ground: both
  Prone, and +1 Accuracy on your next attack on it. 3, Throw: back 3, Prone on 4 in 6, and anyone it strikes
  on 2 in 6.

  These leave it Grappled. 2, Slam: 1d6 to it and a friend beside it, or else against terrain of its size.
  4, Joint lock: one limb is held, and a d6 of 5 or 6 deals half that to the limb. 5, Pin: Prone, and a limb
  held for each of your free hands. 6, Crush: a Pin, and 1d6 to a part that the victim picks.

  A held arm cannot use its weapons, and held legs leave it Crippled, until the grapple ends.
