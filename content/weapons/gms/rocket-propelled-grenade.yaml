name: Rocket-Propelled Grenade
text: A wide burst, for firing from a standstill.
licence: gms
size: main
kind: launcher
range: 10
area: { shape: blast, size: 2 }
damage: 1d6+1
type: explosive
tags: { loading: true, ordnance: true }
