name: Erudite
text: TODO
approaches: [reason, patience]
