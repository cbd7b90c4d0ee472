name: Standstill
kind: rule
text: >
  In zones, an opposed roll that is still tied after any push is a standstill. Neither side has its way, and
  each pilot in it gains a feeling for the other.
