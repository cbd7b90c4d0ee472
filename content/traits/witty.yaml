name: Witty
text: You have an answer for everything, and it is usually funny.
approaches: [guile, charm]
