title: Box nineteen
slot: aftermath
weight: 2
when:
  facts: [lost]
text: >
  {contact} has the report nearly finished before you are out of your suit. Only box nineteen is empty:
  Cause of Failure. {Patron} will want a name in it. There is a signals lieutenant, Osric Mbeki-Lund, who
  passed on a warning four minutes late. It made no difference, and all of you know that. He is sitting in
  the corridor with his cap on his knees. "It can be him," says {contact}, "or it can be you."
options:
  - id: him
    label: Let it be him.
    success:
      text: >
        He is a private by evening and on a burial detail by the end of the week. Your record is spotless,
        and your next request for support goes through at once.
      edges: [ally]
      because: With your record clean, your request for support was granted.
      remember:
        flag: lieutenant-blamed
        text: You let Lieutenant Mbeki-Lund take the blame for {place}.
  - id: own
    label: Write your own name in the box.
    success:
      text: >
        You are sent to the back of every queue that {patron} has. In the corridor the lieutenant stands up,
        tries to say something, and salutes with the wrong hand.
      edges: [rushed]
      because: You are in disgrace, and were fuelled last.
      bond:
        id: mbeki-lund
        name: Osric Mbeki-Lund, signals
        fields: [electronics, information-systems, hacking]
  - id: fog
    label: Draft a paragraph in which no one did anything.
    check: { field: etiquette, speciality: political, approach: guile, hard: true }
    success:
      text: >
        Positions became untenable. Warnings were experienced. {contact} reads it twice with growing
        respect, and asks to keep a copy for future use.
      expertise: { name: Official reports, field: etiquette, speciality: political }
    failure:
      text: >
        It comes back the same day with "WHO?" across it in red. They take the lieutenant, and dock your
        stores for wasting their time.
      edges: [rushed]
      because: Your stores were docked over a report, and you set out late.
      remember:
        flag: lieutenant-blamed
        text: Your report failed to save Lieutenant Mbeki-Lund from the blame for {place}.
  - id: cause
    label: Go through the logs and find the real cause.
    check: { field: information-systems, approach: reason, hard: true }
    success:
      text: >
        The briefing map was printed back to front in one corner, and so were forty others. They are
        recalled that night, some from units about to attack.
      front: -1
    failure:
      text: >
        You find that the real cause was you, at a particular second, which you can now replay whenever you
        like. The whole squad has seen it.
      edges: [scattered]
      because: The squad has been second-guessing every order since the inquiry.
  - id: rank
    label: Tell {contact} what you think of officers who ask this.
    needs: { background: officer }
    success:
      text: >
        You use the voice, and cite the article. The box goes up the line reading "Enemy action". The
        lieutenant has heard it all through the door.
      bond:
        id: mbeki-lund
        name: Osric Mbeki-Lund, signals
        fields: [electronics, information-systems, hacking]
improvised:
  hard: true
  success:
    text: >
      {contact} sighs, writes "Under review", and files it where reviews go. The lieutenant puts your
      traffic at the top of his pile from then on.
    edges: [time]
    because: A grateful signals officer got your orders to you early.
  failure:
    text: >
      {contact} waits until you have finished, then writes the lieutenant's name. He thanks you for trying.
      He has heard only part of it.
    remember:
      flag: lieutenant-blamed
      text: Lieutenant Mbeki-Lund took the blame for your defeat at {place}.
