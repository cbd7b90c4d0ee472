name: Tempest Drone
text: A small storm that stays where it is put.
trick:
  name: Tempest
  text: As each round ends, enemies within 2 take 3 energy and are pushed 2; a Hull check halves that and stops the push.
kind: drone
letter: t
size: 0.5
hp: 1
evasion: 10
eDefense: 10
speed: 0
