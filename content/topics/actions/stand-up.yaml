name: Stand Up
kind: action
text: >
  Ends Prone, and takes your whole Speed in movement.
