name: Turns
kind: rule
also: [turn, round, rounds, actions, short action, long action, end the turn]
text: >
  In a turn a unit may move up to its Speed, interact once, and take two short actions or one long, in any
  order. It cannot take the same action twice without Overcharge, though two Attacks with different mounts
  are allowed.
more:
  - >
    Under Intents, which the standard rules include, the enemy declares first and Initiative settles who
    acts before it. Without them the sides take turns, one unit at a time, the squad first.
  - >
    When all have gone, drones attack, guided missiles strike, mines arm and the round ends.
