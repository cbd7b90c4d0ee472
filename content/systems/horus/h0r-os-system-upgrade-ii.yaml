name: H0R_OS System Upgrade II
text: "Invasion option: eject the target's power cells, leaving it Jammed. It works once a battle on each target."
licence: goblin
rank: 2
hardPoints: 2
