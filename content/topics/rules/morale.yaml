name: Morale
kind: rule
also: [wavering]
text: >
  The enemy Wavers when it is down to a third of its number, is outnumbered by the squad, has no
  reinforcements to come, and has no ace, elite or size 3 unit standing with a working weapon.
  Turrets and drones are not counted among those left. If a round ends with it Wavering, it breaks and runs, and you win whatever the objective.
  The opening of each battle gives the number.
