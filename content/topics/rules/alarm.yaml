name: Alarm
kind: rule
also: [alarmed]
text: >
  How ready the enemy is, from 0 to {alarm}. Scenes raise and lower it. Each point adds to the enemy's force
  in the mission's later battles. It starts at 0 on every mission.
