name: Loyal
text: Once you have picked your people, that is the end of it.
approaches: [conviction, endurance]
