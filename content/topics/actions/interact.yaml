name: Interact
kind: action
also: [interaction]
text: >
  Once a turn, for no action, a unit can work something beside it, such as a door or a cache.
