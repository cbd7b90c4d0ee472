name: Witty
text: TODO
approaches: [guile, charm]
