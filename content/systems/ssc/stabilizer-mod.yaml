name: Stabilizer Mod
text: Until the mech moves in its turn, its launchers and cannons have +5 range. Lines and cones gain nothing.
licence: monarch
rank: 2
hardPoints: 2
