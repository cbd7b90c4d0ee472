name: Cold
text: TODO
complicating: true
approaches: [reason, force]
