name: Cover
kind: rule
also: [line of sight, sight, total cover, obscured]
text: >
  Light cover between you and your target adds 1 Difficulty to a ranged attack, and heavy cover 2. Only the
  best piece counts, and you lean over any that is at your own feet. Total cover blocks sight, both ways.
more:
  - >
    Melee and tech attacks ignore light and heavy cover, and a flier gets nothing from it. Smoke is light
    cover. Most cover can be shot away.
