name: Fumbles
kind: rule
also: [fumble, natural 1, malfunction, Force, Mend]
text: >
  With the fumbles module, a natural 1 fails whatever the total, and cannot be pushed. Every chance shown
  allows for it. The rank and file only fail; a pilot suffers more.

  In a mech, pick a system to malfunction, or a weapon if no system can be picked.
  Stabilize cannot help it. Force it (free, for 1d6
  strain), have a pilot on foot Mend it (a short action, adjacent), or wait for a rest. A piece that was
  mended cannot be picked again until all the others have been.

  On foot and acting on a person, the pilot gains a feeling about them. On foot otherwise, somebody else's
  violence breaks in. In battle a shell lands within 2 cells, for 1d6 in a blast 1. In a scene roll a d6:
  on 1-3 a shell deals 2 strain, and on 4-6 a kill team raises the Alarm by 1.
