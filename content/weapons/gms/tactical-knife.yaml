name: Tactical Knife
text: Balanced for throwing, if you can spare it.
licence: gms
size: auxiliary
kind: melee
damage: 1d3+1
type: kinetic
tags: { thrown: 3 }
