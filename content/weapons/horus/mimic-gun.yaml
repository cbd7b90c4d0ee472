name: Mimic Gun
text: "It takes a new shape each round, on a d6: its range is 3 times the roll, and its damage is 10 less the roll."
licence: pegasus
rank: 2
size: heavy
kind: cannon
range: 9
damage: "7"
type: kinetic
