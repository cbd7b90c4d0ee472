name: Siege Beam
text: Marks line 16 through an enemy within 10, and stands still. As the next round ends, all in the line take 4d6 AP energy; then it has no armor, and no beam, for a round.
