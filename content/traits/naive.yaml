name: Naive
text: You believe what you are told, because why would they lie?
complicating: true
approaches: [empathy]
