name: Ignorant
text: TODO
complicating: true
approaches: [endurance]
