name: Loyal
text: TODO
approaches: [conviction, endurance]
