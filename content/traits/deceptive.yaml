name: Deceptive
text: You lie even when the truth would do.
complicating: true
approaches: [guile]
