name: Nervous
text: TODO
complicating: true
approaches: [caution, haste]
