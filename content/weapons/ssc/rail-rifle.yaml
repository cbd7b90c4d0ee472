name: Rail Rifle
text: Its slug carries on through everybody in the line, friend or not.
licence: metalmark
rank: 2
size: main
kind: rifle
area: { shape: line, size: 10 }
damage: 1d6+1
type: kinetic
tags: { heat: 1 }
