name: Autogun
text: As your turn ends, it attacks the nearest enemy in reach for free, unless you are Hidden or an Autogun of yours has fired this turn.
licence: pegasus
rank: 3
hardPoints: 1
size: main
kind: cannon
range: 15
damage: "3"
type: kinetic
