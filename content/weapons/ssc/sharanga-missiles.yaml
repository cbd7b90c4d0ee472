name: Sharanga Missiles
text: >
  After its first target it also attacks a second enemy within 3 of that one. The odds shown are for the
  first.
licence: monarch
rank: 1
size: main
kind: launcher
range: 15
damage: "3"
type: explosive
tags: { arcing: true }
