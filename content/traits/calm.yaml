name: Calm
text: TODO
approaches: [patience, caution]
