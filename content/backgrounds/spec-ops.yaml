name: Spec Ops
text: TODO
question: TODO
answer: TODO
fields:
  infiltration: [demolition, stealth]
  survival: [terrestrial, space, frontier, urban]
  weapons: [military, melee, close-quarters, heavy]
