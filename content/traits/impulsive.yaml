name: Impulsive
text: TODO
complicating: true
approaches: [haste]
