pitch: Save the only crops that will grow on this world.
objective: recover
subject: the seed vaults
brief: >
  It took nine generations to breed a wheat that would grow on {planet}. The fighting has had this year's
  crop, and the reserve is in three sealed vaults at {place}, which {enemy} is about to clear for ammunition
  storage. "Whoever wins will need it," says {contact}. "I did write and point that out." {elder} has sent
  along a keeper's key, worn nearly smooth, and would like it back.
won: >
  It all fits in a space the size of a bunk. {elder} reads the labels aloud like a family register, then has
  the packets hidden in two hundred different kitchens.
lost: >
  The vaults are emptied into a waste skip. Afterwards you find nine grains in the seam of a mech's hand.
  {elder} takes them from you one at a time, with a wet fingertip.
