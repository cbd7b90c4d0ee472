name: Charismatic
text: People find that they wanted to do it your way all along.
approaches: [charm, conviction]
