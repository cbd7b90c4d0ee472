name: Open Door
kind: action
text: >
  Opens a closed door beside you, so that it no longer blocks sight or movement.
