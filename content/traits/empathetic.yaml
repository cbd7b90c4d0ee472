name: Empathetic
text: You hear what people are trying not to say.
approaches: [empathy, patience]
