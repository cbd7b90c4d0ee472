name: Easygoing
text: Little bothers you, and people relax when you are about.
approaches: [charm, patience]
