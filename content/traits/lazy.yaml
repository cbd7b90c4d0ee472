name: Lazy
text: Most problems go away if left, and you give them every chance.
complicating: true
approaches: [patience]
