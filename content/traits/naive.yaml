name: Naive
text: TODO
complicating: true
approaches: [empathy]
