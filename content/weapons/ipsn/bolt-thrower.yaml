name: Bolt Thrower
text: Throws a rock bolt as long as a pilot, with a charge in the tip.
licence: raleigh
rank: 2
size: heavy
kind: cannon
range: 8
damage: 3d6
type: kinetic
tags: { loading: true, reliable: 2 }
