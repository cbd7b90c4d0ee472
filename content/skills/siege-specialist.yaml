name: Siege Specialist
text: Cannons, and a low opinion of walls.
ranks:
  - name: Bring It Down
    text: >
      Your cannons deal double to terrain, and a miss strikes any cover that shields the target from
      beside it. Cover or a wall that they destroy deals 2 AP kinetic to everybody beside it.
  - name: Weight of Shot
    text: Your cannons gain Knockback 1, on top of any that they have.
  - name: Earthshaker
    text: >
      A critical hit with a cannon knocks its target Prone, along with everybody else in the area of the
      shot.
