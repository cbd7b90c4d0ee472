name: Burn
kind: tag
text: >
  A hit deals that much more damage, past armor and resistance, and leaves the target Burning.
