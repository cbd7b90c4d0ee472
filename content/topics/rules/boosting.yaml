name: Boosting
kind: rule
also: [Tune, tuned]
text: >
  With the boosting module, a pilot in a mech may Tune once a turn, for free. Pick Hull, Agility, Systems
  or Engineering and roll 2d6 against 8 less that score. Success adds 1 to it until the end of your next
  turn: Evasion rises with Agility, and E-Defense and tech attack with Systems. Failure costs 1 heat.

  Each earlier try in the battle raises the target by 1. A pilot with a technical field (Mechanics,
  Engineering, Electronics, Information Systems or Physics) adds 1 to the roll, and counts only every
  second try.
