name: Selfless
text: TODO
approaches: [empathy, daring]
