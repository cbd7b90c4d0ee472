pitch: Carry an order to a battalion that has gone deaf.
objective: cross
subject: the jammed zone
brief: >
  At dawn eight hundred people will attack a position that {patron} now knows to be a minefield. Their radios
  are jammed, and three drones have been shot down on the way to tell them. That leaves paper. The enemy's
  pickets at {place} lie between. {contact} has written the order out three times, one for each of you. "Keep
  together and keep going. The colonel is stubborn, and will want to see it twice."
won: >
  The colonel reads it by torchlight with the whistle already in her mouth. The word goes down the line. Eight
  hundred people sit down where they are, and one of them is sick, and then somebody starts frying something.
lost: >
  You are still on the wrong side when it gets light. The jamming stops a minute before the attack, so that
  you can hear it. The order stays in your cockpit, as there is nobody to hand it in to.
