name: Stunned
kind: status
text: >
  No move, action or reaction, and Evasion {helpless-evasion} at most. It lands if it was flying, and lets go
  of anybody that it holds.
