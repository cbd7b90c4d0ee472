name: Howitzer
text: Drops a shell over the wall and onto everybody behind it.
licence: gms
size: heavy
kind: cannon
range: 20
area: { shape: blast, size: 2 }
damage: 2d6
type: explosive
tags: { arcing: true, inaccurate: true, loading: true, ordnance: true }
