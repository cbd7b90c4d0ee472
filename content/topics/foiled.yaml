name: Foiled
kind: rule
also: [foil, lane, close in, watch its lane]
text: >-
  Under Intents, an enemy is foiled when it can make none of its declared attacks: the target is out of
  sight or range, or the enemy is Jammed or disarmed. One that is shoved, or cannot get to its
  destination, loses its moves and attacks outright, and is foiled too.
more:
  - >-
    It still does what it can of its intent, and then the first of these that applies. Its warning says
    which. If there is ground to contest and it is not on it, it goes for the objective. If it has a
    lane, it watches it. Otherwise it closes in, Boosting if need be, unless it is on that ground
    already or cannot move. Wherever it ends up, it watches if it has a lane from there.
  - >-
    A lane is the cells that it could attack within 3 of where its target stands, or the nearest of the
    squad if it has none. It attacks the first of you to step in the lane or attack from it, once, as a
    reaction. The watch lasts until its next turn, so into the next round. Shove it, jam it, go round,
    or wait until it has moved on.
  - >-
    An enemy that declares nothing but a move, or something done to itself, watches its lane as well.
