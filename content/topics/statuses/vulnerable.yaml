name: Vulnerable
kind: status
text: >
  Every hit on it that could be critical is, and the first in each round also hurts a weapon or system.
