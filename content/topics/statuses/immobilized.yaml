name: Immobilized
kind: status
also: [immobilised]
text: >
  Cannot move or stand up. It can still attack, and be pushed.
