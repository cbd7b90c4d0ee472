name: Corners
kind: rule
also: [corner, skyline]
text: >
  In zones you see whatever shows you a corner: a line from the middle of your cell to any corner of it must
  cross nothing taller than you. Attacks and aimed systems need the same. So sight need not go both ways.

  A unit is as tall as its size, light cover is 1/2, heavy cover 1, and a wall just tops size 2. Each level
  of ground adds 1, and nothing sees over solid rock. A taller unit blocks the line too, unless it is hidden
  or flying.

  A target that shows only a corner has heavy cover against a roll.
