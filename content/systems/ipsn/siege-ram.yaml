name: Siege Ram
text: Your Rams deal 1d6 kinetic damage.
licence: tortuga
rank: 1
hardPoints: 2
