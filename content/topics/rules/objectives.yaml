name: Objectives
kind: rule
also: [objective, winning]
text: >
  Every battle has an objective and a limit in rounds. Putting every enemy out of the fight wins it too, and
  having nobody left to take a turn loses it. The mission is won or lost with its last battle.
