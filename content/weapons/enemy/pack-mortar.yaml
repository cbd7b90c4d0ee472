name: Pack Mortar
text: A short tube on the shoulder, for use between barrages.
size: main
kind: launcher
range: 10
area: { shape: blast, size: 1 }
damage: 1d6+2
type: explosive
tags: { arcing: true, ordnance: true }
