name: Annihilation Nexus
text: It never hits your own side. When it fires, each of your drones also deals 1d6 energy, AP, to every enemy within 2 of that drone.
licence: hydra
rank: 3
size: superheavy
kind: nexus
area: { shape: burst, size: 2 }
damage: 1d6+3
type: energy
tags: { ap: true, smart: true }
