name: Greedy
text: You know the price of everything in the room, and want it.
complicating: true
approaches: [bargaining]
