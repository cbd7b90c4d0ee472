pitch: The enemy is calling our people in voices they love.
objective: destroy
subject: the mimic transmitter
brief: >
  Patrols have been walking into ambushes, called there by their own mothers, husbands and children. The
  voices are made at {place}, out of captured letters home. "I had my brother on the line for ten minutes
  yesterday," says {contact}. "He's been dead since the first week. I knew that, and I still didn't hang
  up." Find the transmitter and wreck it. Expect to hear from people on the way.
won: >
  Every channel talks at once, hundreds of fond voices, and then there is plain static. {contact} thanks you
  formally, and asks whether any of the recordings survived. None did.
lost: >
  The transmitter is still running, and now it has heard you speak. That night a supply column turns off its
  route, on your orders, and is not seen again.
