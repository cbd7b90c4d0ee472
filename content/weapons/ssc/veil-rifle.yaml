name: Veil Rifle
text: Its beam passes harmlessly through allies. An enemy that it hits is Impaired for a turn.
licence: dusk-wing
rank: 1
size: main
kind: rifle
area: { shape: line, size: 10 }
damage: 1d3+1
type: energy
tags: { accurate: true }
