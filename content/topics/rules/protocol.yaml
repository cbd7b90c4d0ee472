name: Protocol
kind: rule
also: [protocols, free action]
text: >
  A protocol costs no action, but must be declared before the unit moves or acts. Any other free action can be
  taken at any point in the turn.
