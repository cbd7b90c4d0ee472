name: Deceptive
text: TODO
complicating: true
approaches: [guile]
