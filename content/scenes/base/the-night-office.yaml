title: The night office
slot: base
mood: quiet
when:
  arc: { voice: believer, step: 3 }
text: >
  The abbess has had herself propped in front of an Omninet screen, with a tube in her nose. She will hear the
  case once. Does {mate} repent of taking up arms? "I'm sorry for every one of them, Mother," {mate} says.
  "There were children in the crypt. I would do it again." The abbess shuts her eyes. It is the same answer as
  last time. Then she asks whether anybody there can tell her what this person has been like.
options:
  - id: witness
    label: Tell her, leaving nothing out.
    check: { field: persuasion, speciality: religious, approach: conviction, hard: true }
    success:
      text: >
        You tell her about the killing, and who sits up with the prisoners afterwards. "When the war is done,"
        she says. "The small bell. And not to be late."
      want: met
      restore: true
    failure:
      text: >
        You make a splendid soldier of {mate}, and hear it too late. She thanks you, gives a general blessing,
        and has the screen turned off.
      want: lost
    critical:
      text: >
        She asks you to repeat one part. Then she has the whole house rung for {mate}'s return, and every
        chapel on {planet} takes it up.
      want: met
      goodwill: 2
  - id: founder
    label: Ask what the order's first bell was cast from.
    check: { field: history, speciality: religion, approach: reason, hard: true }
    success:
      text: >
        "Cannon," says the abbess, after a time. "Her own." Something happens behind the tube that may be a
        laugh. She sends for the register and a pen.
      want: met
      goodwill: 1
    failure:
      text: >
        She has been asked that by cleverer people, and has the answer ready. It uses up the strength that she
        had set aside for {mate}.
      want: lost
  - id: vigil
    label: Offer her {mate}'s hands, unarmed, for nine nights.
    success:
      text: >
        She accepts it as a beginning. {mate} keeps the vigil on the hangar floor and misses every drill. On
        the tenth morning a length of bell rope comes in the post.
      want: met
      edges: [scattered]
      because: One of you spent the rehearsals on a vigil, and does not know the plan.
  - id: enough
    label: Tell her that {mate} has nothing to be forgiven for.
    success:
      text: >
        "Then there is nothing that I can do," she says, quite gently. {mate} weeps, and thanks you, and goes
        out to bless the guns as though they were a congregation.
      want: lost
      restore: true
      edges: [time]
      because: Your guns have never been so lovingly prepared.
improvised:
  hard: true
  success:
    text: >
      The abbess is silent so long that a nurse leans in. "There is a rope free," she says. "It will keep."
    want: met
    restore: true
  failure:
    text: >
      She tires before you have finished. The notice of her death comes on Thursday, addressed to whom it may
      concern.
    want: lost
