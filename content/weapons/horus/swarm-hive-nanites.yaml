name: Swarm/Hive Nanites
text: A handful of the swarm, which finds a seam and goes on eating.
licence: balor
rank: 3
size: main
kind: nexus
range: 5
damage: "2"
type: kinetic
tags: { smart: true, seeking: true, burn: 2 }
