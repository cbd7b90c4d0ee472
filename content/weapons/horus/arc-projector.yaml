name: Arc Projector
text: >
  A hit leaps to the nearest other enemy within 3 of the target for 3 energy, and on from there to a third
  for 2. The odds shown leave out the leaps.
licence: manticore
rank: 2
size: heavy
kind: close-quarters
range: 5
damage: 1d6+1
type: energy
tags: { heat: 1 }
