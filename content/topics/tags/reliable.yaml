name: Reliable
kind: tag
text: >
  It deals that much damage even on a miss. Armor still applies.
