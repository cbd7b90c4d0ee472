name: Intents
kind: module
also: [intent, declare]
text: >-
  As a round opens, every enemy declares its turn: where it will go, what it will do and to whom. It
  is bound by that, and the enemies act in the order shown.
more:
  - >-
    An attack follows its target, so its chance changes as you move. Put the cursor on a cell to see
    what standing there would do to it. Cover spoils the odds; a wall, or enough distance, leaves the
    enemy Foiled.
  - >-
    Pilots then roll Initiative, which decides who can answer before the blows fall.
  - >-
    A Hidden enemy declares in secret. It acts, with no chance to cut in, once every enemy that you can
    see has gone.
