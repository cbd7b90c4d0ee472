pitch: Our own automatic launcher has picked a bad target.
objective: destroy
subject: the rogue launcher
brief: >
  "This is ours," says {contact}, "and I'd be grateful if you didn't write it down." We left an automatic
  launcher at {place}, set to fire on the enemy's camp if it was ever overrun. It has been overrun. The camp
  has since moved, and refugees have taken over the tents. The officer who knew the code is dead. {Enemy}
  has understood all this, and is guarding the launcher with great care, and a film crew.
won: >
  The launcher burns with its missiles still in the rack. Two thousand people sleep through the night and
  will never hear of it. {contact} asks for a list of everything else that we have left lying about.
lost: >
  A warning gets most of the tents emptied. Most. The film is shown everywhere, with our markings in clear
  focus, and {contact} refuses to call it a forgery.
