name: Worldly
text: You have been everywhere once and know what it should cost.
approaches: [bargaining, guile]
