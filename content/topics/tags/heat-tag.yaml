name: Heat
kind: tag
text: >
  Firing it gives you that much heat.
