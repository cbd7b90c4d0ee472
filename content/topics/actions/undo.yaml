name: Undo
kind: action
text: >
  Takes back a move, so long as nothing has been rolled, asked or revealed since.
