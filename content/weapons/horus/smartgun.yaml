name: Smartgun
text: Its rounds are told whom to hit, and work out the route for themselves.
licence: pegasus
rank: 1
hardPoints: 2
size: main
kind: rifle
range: 15
damage: "4"
type: kinetic
tags: { accurate: true, seeking: true, smart: true }
