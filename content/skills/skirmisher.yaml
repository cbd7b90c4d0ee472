name: Skirmisher
text: Shoot, and be somewhere else when the answer comes.
ranks:
  - name: Duck and Weave
    text: >
      On the ground you have light cover from the start of the battle, and of each of your turns, until
      you attack. Moving 3 or more cells in one go brings it back.
  - name: Sidestep
    text: >
      Free, once a turn, after an attack or with an action left to make one: move 2, provoking nothing.
  - name: Never There
    text: The first attack made on you as a reaction each round misses.
