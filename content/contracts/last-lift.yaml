pitch: Six hundred civilians, one transport, one ramp.
objective: hold
subject: the loading ramp
brief: >
  One transport is still fit to fly out of {place}, and six hundred people have a chalk number on their
  sleeve. They can board at about one a second if nobody drops anything. "The captain will lift the moment a
  hostile foot touches her ramp," {contact} says, "and I can't blame her. {elder} drew the numbers. Families
  with small children got the low ones. The parents of grown ones are at the back."
won: >
  Number six hundred is an old man with a clock. He stops at the top of the ramp to wave, and is hauled in
  by the belt. The transport goes up heavy and whole.
lost: >
  The transport lifts at three hundred and eighty. The rest watch it go, and then begin rubbing the chalk
  off their sleeves before the soldiers reach them.
