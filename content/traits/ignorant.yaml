name: Ignorant
text: You never learned why it can't be done, or much else.
complicating: true
approaches: [endurance]
