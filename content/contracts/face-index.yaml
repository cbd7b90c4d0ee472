pitch: A machine is learning the face of all who help us.
objective: destroy
subject: the tracking array
brief: >
  The woman who sold us eggs has been arrested. So has the man who lent us a ladder. An array at {place}
  sees everything that moves, and works backwards from our base to everybody who has ever been kind to it.
  "It makes its full report at the end of the week," says {contact}. "About four thousand names. {elder}
  will be first, and has packed a small bag."
won: >
  The array goes blind with its report unsent. Nothing is said in public, since nobody ever helped you. In
  the morning there are two dozen eggs on your mech's foot.
lost: >
  The report goes out. {elder} is moved from cellar to cellar in time, but hundreds are not. People who used
  to wave at your machines now study their feet.
