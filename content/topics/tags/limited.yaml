name: Limited
kind: tag
also: [uses]
text: >
  It can be used that many times in a mission. A rest does not refill it.
