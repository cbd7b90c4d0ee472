name: Caltrop Launcher
text: "Short action, once a battle: strew a blast 1 within 5. Enemies on the ground pay 1 more movement for each cell, and take 3 AP kinetic damage once a turn for moving in it."
licence: vlad
rank: 2
hardPoints: 2
