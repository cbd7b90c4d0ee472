name: Mortar
text: Lobs bombs at things that it cannot see.
licence: gms
size: main
kind: cannon
range: 15
area: { shape: blast, size: 1 }
damage: 1d6+1
type: explosive
tags: { arcing: true, inaccurate: true }
