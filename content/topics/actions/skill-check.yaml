name: Skill Check
kind: action
text: >
  Long action: a mech check to work on an objective. It is slower than an interaction, but surer.
