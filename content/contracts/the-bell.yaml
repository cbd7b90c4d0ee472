pitch: Bring home the bell before it is melted down.
objective: extract
subject: the landing bell
brief: >
  The first settlers cast it from the nose of their ship, and it has been rung for every birth since. Now it
  is chained to a pallet at {place}, where {enemy} has it down as two tons of useful alloy. {elder} knows that
  this is no military target. "There are nineteen babies who have not been rung for," {elder.they}
  {elder.says/say}. "Their mothers won't name them. We are calling them all Dear."
won: >
  It has a bullet hole now, and the note is a little flat. They ring it nineteen times, with a pause after
  each for the name to be shouted. The fourteenth, to general surprise, is {pilot}.
lost: >
  It goes into the furnace on schedule. In the end the babies are named to the beating of a fuel drum, and
  everybody agrees that it did very well, and goes home early.
