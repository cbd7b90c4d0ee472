name: Empathetic
text: TODO
approaches: [empathy, patience]
