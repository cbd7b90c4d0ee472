name: Alarm
kind: rule
also: [alarmed, stealth]
text: >
  How ready the enemy is, from {alarm}. Scenes raise and lower it. Each point adds to the enemy's force
  in the mission's later battles, and each point below 0, shown as Stealth, takes from it. It starts at 0
  on every mission.
