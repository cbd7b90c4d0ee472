name: Overwatch
kind: action
also: [threat]
text: >
  Reaction: when an enemy starts to move within a weapon's threat, which is 1 unless it says more, attack it
  before it takes a step. Superheavy, Ordnance and Blast weapons cannot. Being pushed or teleported provokes
  nothing.
