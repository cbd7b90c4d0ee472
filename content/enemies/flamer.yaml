name: Flamer
text: Burns out whoever stands close together.
trick:
  name: Fuel Tanks
  text: When destroyed it bursts for 2d6 on all beside it. Shoot it from a distance, while it is among its friends.
letter: f
role: striker
cost: 4
hp: 22
evasion: 7
speed: 4
heatCap: 9
engineering: 2
weapons: [fuel-projector]
