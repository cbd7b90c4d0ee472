name: Smart
kind: tag
text: >
  It attacks E-Defense instead of Evasion, and ignores light and heavy cover.
