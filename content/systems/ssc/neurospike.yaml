name: Neurospike
text: Your Invasions deal 2 energy damage past armor when they hit.
licence: dusk-wing
rank: 1
hardPoints: 2
