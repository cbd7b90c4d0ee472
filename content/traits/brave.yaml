name: Brave
text: TODO
approaches: [daring, conviction]
