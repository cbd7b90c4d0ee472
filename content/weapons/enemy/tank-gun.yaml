name: Tank Gun
text: Older than any mech on the field, and still good for one.
size: heavy
kind: cannon
range: 10
damage: 1d6+5
type: explosive
tags: { knockback: 1, reliable: 2 }
