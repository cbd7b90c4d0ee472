name: Metafold Carver
text: "Short tech action, 1 heat: teleport an ally within sensors to your side. It needs no line of sight."
licence: minotaur
rank: 2
hardPoints: 2
