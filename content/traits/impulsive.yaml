name: Impulsive
text: You find out what you have decided by watching yourself do it.
complicating: true
approaches: [haste]
