name: Speeds
kind: rule
also: [half speed, full speed, flanking speed, move in this zone]
text: >
  In zones a turn has one speed, and each move takes an action. Half speed goes anywhere in your zone or an
  adjacent one. Full speed goes up to two zones, and enemies must roll to hit you. Your first move settles
  which it is.

  Flanking speed is declared first in the turn, and keeps you in your zone. Enemies must roll to hit you,
  and anything that would hit with no roll misses.

  Full and flanking speed last until your next turn, and cost 1 strain as this one ends. A frame with four
  or more legs pays nothing for flanking speed. On foot there are no speeds: a move is 3 cells.
