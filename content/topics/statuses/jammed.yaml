name: Jammed
kind: status
text: >
  No ranged attacks, tech actions or reactions. Melee weapons still work.
