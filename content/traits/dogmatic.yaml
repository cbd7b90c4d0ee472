name: Dogmatic
text: TODO
complicating: true
approaches: [conviction]
