pitch: Attend peace talks that are certainly a trap.
objective: survive
subject: the parley
brief: >
  {commander} has offered to talk, at {place}, in the open, at an exact time. The spot has been freshly
  surveyed. "Of course it's a trap," says {contact}. "But if we stay away, we're the side that wouldn't talk,
  and Union has an observer watching. So go, and stand at the table, and let them fire first. Relief will be
  five minutes off. I'm told that it's a very nice table."
won: >
  The observer has it all from three angles, including the first shell arriving during the welcome. Her report
  uses the word "regrettable" twice. {contact} says that governments have fallen for less.
lost: >
  By the time the observer has her lens clean, {enemy} holds the ground and has rearranged it. The pictures
  show your shell cases, a broken table, and a white flag that was not there before.
