name: Cold
text: You do the sum, even when the figures are people.
complicating: true
approaches: [reason, force]
