name: Puppetmaster
text: "Short action: pick an enemy within sensors. Each of your drones that can reach it attacks it at once."
licence: hydra
rank: 1
hardPoints: 2
