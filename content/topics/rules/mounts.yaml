name: Mounts
kind: rule
also: [mount, weapons, auxiliary, main, heavy, superheavy, flex]
text: >
  One Attack fires everything on one mount. What each takes: {mounts}. A superheavy weapon also needs a second
  mount left empty, and a long action to fire.
