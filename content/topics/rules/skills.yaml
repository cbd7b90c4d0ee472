name: Skills
kind: rule
also: [skill, rank, ranks]
text: >
  A skill has three ranks, each bought with one point and each adding to those before. A new pilot has three
  points, and at level 0 can hold rank I only. Skills go with the pilot into any mech.
