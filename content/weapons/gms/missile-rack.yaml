name: Missile Rack
text: A small salvo that spreads on arrival.
licence: gms
size: auxiliary
kind: launcher
range: 10
area: { shape: blast, size: 1 }
damage: 1d3+1
type: explosive
tags: { loading: true }
