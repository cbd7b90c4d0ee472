name: Volatile
kind: status
text: >
  Takes double heat. If it is destroyed, everything beside it takes 2d6 explosive damage.
