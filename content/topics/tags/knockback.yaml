name: Knockback
kind: tag
also: [push, pushed]
text: >
  A hit pushes the target that many cells straight away from you. A unit, an obstacle or rising ground stops
  it short.
