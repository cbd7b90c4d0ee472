name: Activate
kind: action
also: [use]
text: >
  Each system that you can use has its own entry in the menu, with its own cost. Limited ones spend a use.
