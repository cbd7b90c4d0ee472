name: Hive Drone
text: "Short action: move your hive cloud to a blast 1 within 8. It lightly obscures, and an enemy that enters it or starts a turn in it takes 2 kinetic, AP, once a turn."
licence: balor
rank: 1
hardPoints: 2
