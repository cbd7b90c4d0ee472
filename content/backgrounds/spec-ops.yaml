name: Spec Ops
text: >
  You went in small teams to places where your government swore it had nobody. Your service record is a
  single blank page.
question: What happened on the mission that was never recorded?
answer: We did the job and waited forty days for a pickup that had never been booked.
fields:
  infiltration: [demolition, stealth]
  survival: [terrestrial, space, frontier, urban]
  weapons: [military, melee, close-quarters, heavy]
