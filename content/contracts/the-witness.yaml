pitch: Keep a witness on the air until she has said it all.
objective: hold
subject: the uplink
brief: >
  A filing clerk has walked out of the enemy's headquarters with two years of orders in her head. A court on
  another world will hear her, but only live and unbroken, and the one uplink strong enough is at {place}.
  "They'll trace it as soon as she gives her name," says {contact}. "She has a stammer. She's asked me to
  apologise to you in advance for how long it will take."
won: >
  She gets through every date and every name. The court thanks her and freezes a number of accounts.
  Afterwards she sleeps for fourteen hours in your hangar, under a borrowed coat.
lost: >
  The link drops halfway through a name, and the court rules the whole statement void. She gets away with
  you. At night you hear her going through it again, so as not to forget.
