name: Ghoul Nexus
text: Can instead deal energy, with AP and 1 heat to you, or explosive, with Knockback 1.
licence: hydra
rank: 1
size: main
kind: nexus
range: 10
damage: 1d3+2
type: kinetic
tags: { smart: true }
