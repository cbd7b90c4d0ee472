name: Stub Cannon
text: Six fat shells in a sealed block, for moving somebody one step nearer to a mine.
licence: patton
rank: 1
size: auxiliary
kind: cannon
range: 5
damage: 3
type: explosive
tags: { limited: 6, knockback: 1 }
