name: Segment Knife
text: Its links keep biting until they find something, and run hot doing it.
licence: gms
size: auxiliary
kind: melee
damage: 1d3+1
type: energy
tags: { overkill: true }
