name: Flanking
kind: rule
also: [flank, facing, from behind, unaware]
text: >
  With the ground module, a unit faces the way of its last step or attack. Its front is that direction and the
  one to either side. An attack from anywhere else, or from higher ground, has +1 Accuracy; once, however
  many apply. Tech attacks gain nothing.

  From straight behind, from hiding, or on a Stunned or Shut Down target, the attacker also picks the part: a
  hit disables one item there on a d6 of 1-3. Unless you name one, it is the part with the best gear. Area
  attacks pick no part.
