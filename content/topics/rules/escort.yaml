name: Escort
kind: rule
also: [convoy]
text: >
  The marked cells are the four stops on the route. As each round ends the convoy drives to the next, if more
  of your units are within 3 cells of it than there are enemies beside it. It fords a wrecked bridge and goes
  round whatever else is in the way. The last stop wins; if the convoy is destroyed, you lose.
