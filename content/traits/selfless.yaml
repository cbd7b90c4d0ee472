name: Selfless
text: You take the worst watch and the smallest share.
approaches: [empathy, daring]
