name: Vijaya Rockets
text: A handful of darts, for the last few paces.
licence: mourning-cloak
rank: 1
size: auxiliary
kind: launcher
range: 5
damage: 1d3
type: explosive
tags: { accurate: true }
