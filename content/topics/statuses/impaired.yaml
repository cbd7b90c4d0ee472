name: Impaired
kind: status
text: >
  +1 Difficulty on every attack and mech check.
