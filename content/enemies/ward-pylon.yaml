name: Ward Pylon
text: A fixed projector that shields one friend at a time.
trick:
  name: Ward
  text: Each turn it Wards an ally against the next damage. Burst the Ward with something small, or break the pylon.
kind: turret
letter: p
role: support
cost: 3
hp: 16
evasion: 5
eDefense: 10
speed: 0
sensors: 12
gear: [ward-projector]
