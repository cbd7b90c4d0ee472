name: Brave
text: You feel the fear, and go first anyway.
approaches: [daring, conviction]
