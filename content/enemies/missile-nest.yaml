name: Missile Nest
text: A fixed launcher that reaches most of the field.
trick:
  name: Dead Ground
  text: "Its missiles ignore cover and walls, but cannot arm within 4. Do not hide from it: rush it."
kind: turret
letter: u
role: artillery
cost: 4
hp: 18
evasion: 5
speed: 0
weapons: [loft-missiles]
