name: Smuggler
text: >
  You flew quiet routes with hollow bulkheads and excellent paperwork. You can tell an honest customs
  officer at fifty paces.
question: Which cargo do you wish you had never opened?
answer: I opened a crate marked machine parts, and a child asked me if we were there yet.
fields:
  starships: [piloting, maintenance]
  criminal: [forgery, deception]
  perception: []
