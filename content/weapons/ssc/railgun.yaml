name: Railgun
text: Draws a straight line across the battlefield, through whoever stands on it.
licence: deaths-head
rank: 3
size: heavy
kind: rifle
area: { shape: line, size: 20 }
damage: 1d6+4
type: kinetic
tags: { ap: true, ordnance: true, heat: 2 }
