name: Resilient
text: You have been knocked down by experts, and here you are.
approaches: [endurance, force]
