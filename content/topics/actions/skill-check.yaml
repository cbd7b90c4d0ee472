name: Skill Check
kind: action
text: >
  Long action: a mech check to work on an objective, such as a cache or a prison wagon. It is slower than an
  interaction, but has +2 Accuracy.
