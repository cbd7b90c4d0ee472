pitch: A prisoner exchange that is certainly a trap.
objective: hold
subject: the meeting point
brief: >
  {commander} offers twelve of ours for twelve of theirs, at {place}, no heavy weapons. "It's a trap," says
  {contact}. "I have read the order for the trap. But they have to bring real prisoners to bait it, and
  those twelve have been in a box for months." Go to the meeting point, let it close on you, and stay
  there until the last of them has limped across.
won: >
  Thirteen come across. The extra one is a guard, who was carrying a man with no boots and decided to keep
  going. {contact} has had to find another blanket.
lost: >
  Four make it over before you are driven off. The other eight are turned around within sight of you. The
  four keep asking when you are going back.
