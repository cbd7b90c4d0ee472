pitch: Silence the gun that has been killing at random.
objective: destroy
subject: the long gun
brief: >
  It fires once an hour, from {place}, at a spot chosen by lottery. It has hit a reservoir, a goat and, on
  Tuesday, a wedding. "In military terms it's a nuisance," {contact} says. "But everybody within three
  hundred miles spends the last five minutes of every hour not talking. I do it myself. I'd like those
  minutes back." The mounting is too heavy to move, so they have guarded it well.
won: >
  Back at base the hour comes round, and the whole canteen stops with its forks in the air. A minute passes.
  Then the cook drops a tray on purpose, and the cheering starts.
lost: >
  The gun fires on time as you withdraw, and again an hour later. {contact} takes the call about where that
  one landed, and closes the office door.
