rescue: true
pitch: "{captive} is to be tried in public. The verdict is printed."
objective: hold
subject: the court steps
brief: >
  {Enemy} is putting {captive} on trial at {place}, with seating for six hundred. The posters announcing the
  sentence have gone up a day early. Between the van and the courtroom there are thirty steps in the open,
  and {elder} knows a locksmith who will need a few minutes alone with the van. "Keep everybody off him," says
  {contact}. "He is seventy, and he hums."
won: >
  The humming stops and the doors swing out. {captive} comes down the steps in a borrowed suit, still holding
  the confession, and reads you the best parts all the way home.
lost: >
  The locksmith is led away with his tools. You hear the trial on the radio. {captive} gives a name and number,
  and the sentence is put off, to be used again.
