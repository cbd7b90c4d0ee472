name: Rapid Burst Jump Jet System
text: Your Boosts fly over terrain, heights and enemies, and must end on firm ground.
licence: gms
hardPoints: 2
