title: Hands up
slot: aftermath
when:
  arc: { voice: quiet, step: 1 }
text: >
  An enemy straggler comes out from behind a wreck with his hands raised, and a militiaman swings a rifle on
  to him. {mate} is between them before you have seen {mate.them} move. The muzzle is touching a chain at
  {mate}'s neck, on which there are two sets of tags. One says EMIL SARKIS. "Had his hands up," {mate} says,
  to you. "I was quick, then. Family doesn't know." The militiaman has lost friends today, and tells {mate} to
  get out of the way.
options:
  - id: talk
    label: Ask the militiaman who he lost.
    check: { field: persuasion, speciality: diplomacy, approach: empathy, hard: true }
    success:
      text: >
        He gets through two names, and the rifle becomes too heavy. Later {mate} shows you an address, worn
        nearly off its paper. "Going to tell them. Sometime."
      goodwill: 1
    failure:
      text: >
        He fires past {mate}'s ear. The straggler will live, without the hand, and the militia want to know
        whose side you are on.
      goodwill: -1
    critical:
      text: >
        He ends by giving the prisoner a cigarette. The prisoner, shaking, tells you everything that he can
        think of. {mate} nods to you, once, and it feels like a medal.
      goodwill: 1
      edges: [marked]
      because: A prisoner who was not shot has been very informative.
  - id: take
    label: Take the rifle off him.
    check: { field: martial-arts, approach: haste, opposed: 0, dangerous: true }
    success:
      text: >
        It is in your hands before he has finished his sentence. {mate} walks the prisoner all the way to the
        cage, and he mentions a gap in the wire.
      edges: [forward]
      because: A grateful prisoner told you of a gap.
    failure:
      text: >
        It goes off between you. Nobody is killed, and both sides of the story are round the district by
        supper.
      goodwill: -1
  - id: stand
    label: Go and stand next to {mate}.
    success:
      text: >
        Then the rest of the squad does. The militiaman spits, and goes to tell his friends. That night {mate}
        sits by you for an hour, and at the end of it says, "Thanks."
      restore: true
      goodwill: -1
improvised:
  hard: true
  success:
    text: >
      The rifle is lowered. {mate} puts the tags back inside the suit, the stranger's set next to the skin.
    restore: true
  failure:
    text: The straggler bolts in the confusion, and gets home with a good account of your numbers.
    edges: [reinforced]
    because: A straggler got home and told them what to expect.
