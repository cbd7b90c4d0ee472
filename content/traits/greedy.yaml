name: Greedy
text: TODO
complicating: true
approaches: [bargaining]
