name: Turns
kind: rule
also: [turn, round, rounds, actions, short action, long action, end the turn]
text: >
  In a turn a unit may move up to its Speed, interact once, and take two short actions or one long, in any
  order. It cannot take the same action twice without Overcharge, though two Attacks with different mounts are
  allowed.
more:
  - >
    Under the core rules the sides take turns, one unit at a time, the squad first. When all have gone, drones
    attack and the round ends.
