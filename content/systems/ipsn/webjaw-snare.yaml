name: Webjaw Snare
text: "Short action: lay a snare within 3, armed when the round ends. Once an enemy moves within 1 of it, everyone that close takes 1d3 kinetic damage and is Immobilized."
licence: vlad
rank: 1
hardPoints: 1
limited: 2
