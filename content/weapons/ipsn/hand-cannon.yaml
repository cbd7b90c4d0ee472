name: Hand Cannon
text: One fat shell in a pistol grip. Carry several.
licence: raleigh
rank: 1
size: auxiliary
kind: close-quarters
range: 5
threat: 3
damage: 1d6
type: kinetic
tags: { loading: true, reliable: 1 }
