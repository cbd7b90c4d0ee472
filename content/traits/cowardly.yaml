name: Cowardly
text: TODO
complicating: true
approaches: [caution]
