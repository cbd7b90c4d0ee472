name: Loft Missiles
text: They cannot be fired at anything within 4.
size: heavy
kind: launcher
range: 14
damage: 1d6+3
type: explosive
tags: { seeking: true, ordnance: true }
