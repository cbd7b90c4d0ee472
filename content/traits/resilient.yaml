name: Resilient
text: TODO
approaches: [endurance, force]
