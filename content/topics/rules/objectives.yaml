name: Objectives
kind: rule
also: [objective, winning]
text: >
  Every battle has an objective and a limit in rounds. Running out of rounds loses it, unless the objective
  is to survive. Putting every enemy out of the fight wins it too, and so does breaking the enemy's Morale.
  Retreating, or having nobody left to take a turn, loses it.
more:
  - >
    A mission goes on after a lost battle, against more enemies, and is won or lost with its last.
