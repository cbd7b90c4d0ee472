pitch: Find out what happened to the squad before you.
objective: recover
subject: the flight recorders
brief: >
  You are the second cavalry that {patron} has hired. The first went to {place}, three good pilots, and was
  dead in four minutes. The inquiry blamed their leader, and her family has lost the pension. "I sent them,
  and I don't believe it," {contact} says. "The recorders are still in the wrecks. Whatever killed them may
  be there as well, and I would rather you learned about it from the recorders."
won: >
  She did everything right. Their route had been sold, and she spent her last minute describing the enemy's
  positions for whoever came next. {contact} takes the recording to her family by hand.
lost: >
  The wrecks are hauled off for scrap with the recorders inside, and the verdict stands. In your hangar
  three older callsigns still show faintly through the paint on the lockers.
