name: Reckless
text: TODO
complicating: true
approaches: [daring]
