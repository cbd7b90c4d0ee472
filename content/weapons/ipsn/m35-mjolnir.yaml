name: M35 Mjolnir
text: Once a round, when Full Reload or the Raleigh's trait or power reloads a weapon, it attacks an enemy in range for free.
size: main
kind: close-quarters
range: 5
threat: 3
damage: 4
type: kinetic
