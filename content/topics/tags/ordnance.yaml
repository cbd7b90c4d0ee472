name: Ordnance
kind: tag
text: >
  It can be fired only before you move in a turn, and never for Overwatch.
