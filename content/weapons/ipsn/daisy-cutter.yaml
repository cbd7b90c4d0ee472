name: Daisy Cutter
text: The cone fills with smoke until the end of the next round.
licence: tortuga
rank: 2
size: heavy
kind: close-quarters
area: { shape: cone, size: 7 }
damage: 3d6
type: kinetic
tags: { limited: 2 }
