name: Oracle LMG-I
text: Fires into the air, at the place where the target is going to be.
licence: swallowtail
rank: 2
hardPoints: 1
size: auxiliary
kind: rifle
range: 15
damage: 1d3
type: kinetic
tags: { accurate: true, arcing: true, rateOfFire: 2 }
