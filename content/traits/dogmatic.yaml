name: Dogmatic
text: There is a right way, and you will not hear of another.
complicating: true
approaches: [conviction]
