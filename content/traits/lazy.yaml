name: Lazy
text: TODO
complicating: true
approaches: [patience]
