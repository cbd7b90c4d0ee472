name: Choleric
text: Your temper arrives well ahead of you.
complicating: true
approaches: [force]
