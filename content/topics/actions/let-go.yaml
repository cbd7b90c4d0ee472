name: Let Go
kind: action
text: >
  Ends a grapple that you hold, or drops you from a mech that you are riding.
