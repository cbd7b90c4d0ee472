name: Choleric
text: TODO
complicating: true
approaches: [force]
