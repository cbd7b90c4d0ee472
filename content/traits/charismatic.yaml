name: Charismatic
text: TODO
approaches: [charm, conviction]
