pitch: Stand on a very large bomb while it is defused.
objective: hold
subject: the unexploded bomb
brief: >
  Something the size of a bus has lodged at {place} and failed to go off. It is lying against the main that
  supplies air and power to nine shelters. Our sapper needs a little peace to draw the fuse; {enemy} is
  sending a party to finish the job by hand. "You'll have to stand more or less on it," {contact} says. "He
  says that if it ticks, that's normal. If it stops, he says not to worry about it."
won: >
  The fuse is no bigger than a thumb. The sapper shows it to each of you, puts it in his lunch tin, and only
  then begins to shake. The shelters never knew.
lost: >
  You drag the sapper clear, still holding his pliers. The blast takes out the main, and nine shelters have
  to be emptied in the dark. {elder} is still counting heads.
