name: Easygoing
text: TODO
approaches: [charm, patience]
