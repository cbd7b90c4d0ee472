name: Friendly
text: TODO
approaches: [charm, empathy]
