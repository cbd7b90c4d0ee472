name: Friendly
text: You leave every queue knowing three more people.
approaches: [charm, empathy]
