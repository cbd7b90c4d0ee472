name: Cowardly
text: You always know where the exit is, and you are usually near it.
complicating: true
approaches: [caution]
