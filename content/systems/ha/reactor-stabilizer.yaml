name: Reactor Stabilizer
text: +1 Accuracy on Engineering checks, and you are never Volatile.
licence: sherman
rank: 1
hardPoints: 2
effects:
  - { on: check, stat: engineering, accuracy: 1 }
  - { on: status, immune: [volatile] }
