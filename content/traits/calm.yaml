name: Calm
text: The worse things get, the more slowly you speak.
approaches: [patience, caution]
