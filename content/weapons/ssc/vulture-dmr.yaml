name: Vulture DMR
text: A patient rifle that runs hot rather than waste a round.
licence: deaths-head
rank: 2
size: main
kind: rifle
range: 15
damage: 1d6+1
type: kinetic
tags: { accurate: true, overkill: true, heat: 1 }
