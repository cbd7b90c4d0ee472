name: Reactions
kind: rule
also: [reaction]
text: >
  A reaction, such as Brace or Overwatch, is taken in somebody else's turn. A unit has one in each such turn,
  and can use each kind once a round. A Stunned, Shut Down or Jammed unit has none.
