name: Worldly
text: TODO
approaches: [bargaining, guile]
