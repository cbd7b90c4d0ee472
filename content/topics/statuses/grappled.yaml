name: Grappled
kind: status
text: >
  Held in a grapple, and Immobilized unless it is the larger. It can Escape.
