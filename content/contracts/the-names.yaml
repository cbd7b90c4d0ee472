pitch: The locals mean to mourn their dead, ban or no ban.
objective: hold
subject: the memorial
brief: >
  Once a year the people here go to {place} and read out their dead. {commander} has forbidden it. "It has
  no military value at all," says {contact}, "and I said so to {elder}, who agreed, and asked what time
  you'd be there." They are going with you or without you, in their best clothes, under whatever protective
  gear they own. The list is much longer this year. Hold the memorial until they reach the end.
won: >
  They do not hurry or skip a single name. At the end the reader asks if the cavalry has any to add, and
  waits, with the guns still hot, while you think.
lost: >
  The reading breaks off among the Ms. People scatter, leaving lamps and one good shoe. {elder} marks the
  place in the list and adds six names to the bottom.
