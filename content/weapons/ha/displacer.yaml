name: Displacer
text: Sends a sphere of the battlefield somewhere else, and presents the reactor with the bill.
licence: napoleon
rank: 3
size: main
kind: rifle
range: 10
area: { shape: blast, size: 1 }
damage: 10
type: energy
tags: { ap: true, loading: true, unique: true, heat: 10 }
