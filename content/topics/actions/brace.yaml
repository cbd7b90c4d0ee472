name: Brace
kind: action
also: [braced]
text: >
  Reaction to a hit: take half its damage, and have only one short action in your next turn. It is offered
  when a hit would take a third of your HP, or all that is left. Ordinary enemies never Brace.
