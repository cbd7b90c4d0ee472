title: With compliments
slot: base
weight: 3
when:
  flags: [read-the-names]
text: >
  A parcel has come across the lines, addressed to the voice on the telephone. The bomb squad has had it for
  two days and reports that it is a sword. It is old, plain and beautifully kept. The note, from
  {commander}, says that one of the names you read out belonged to a person who mattered, and that the debt
  is uncomfortable. Security would like to know why the enemy is sending you presents.
options:
  - id: hilt
    label: Find out what sort of sword it is.
    check: { field: weapons, speciality: archaic, approach: reason, hard: true }
    success:
      text: >
        It is from a school of fence that gives ground twice and strikes on the third step. You work through
        its forms, and begin to recognise every battle that {commander} has fought.
      expertise: { name: The enemy commander's school of fence, field: weapons, speciality: archaic }
      edges: [forward]
      because: You know that this enemy gives ground at first, and you have taken it.
    failure:
      text: >
        You are trying a flourish when Security comes in without knocking. The cut is slight, but from now
        on they will give you your orders only at the last moment.
      edges: [scattered]
      because: Security no longer trusts you with the plan until you are on the start line.
  - id: reply
    label: Write back, and propose an exchange of the wounded.
    check: { field: etiquette, speciality: military, approach: conviction, items: [nanite-spray], hard: true }
    success:
      text: >
        Four letters cross, each stiffer than the last. Then one morning eighty people are carried over in
        each direction, and not a shot is fired until noon.
      goodwill: 2
    failure:
      text: >
        The censor publishes one sentence of your letter, the polite one. It is read out among {locals} by
        people who have lost a great deal to your correspondent.
      goodwill: -2
    critical:
      text: >
        The exchange goes off perfectly. A last note says that {commander} has been ordered to send a
        certain unit against you, and finds that it needs a long refit.
      goodwill: 2
      edges: [thinned]
      because: The enemy's commander has kept one machine back, and considers the debt paid.
  - id: wear
    label: Wear it.
    success:
      text: >
        Enemy prisoners know it on sight and stand up when you come in. Your own side's civilians know it
        too, from occasions of their own.
      asset:
        id: commanders-sword
        name: The enemy commander's sword
        fields: [intimidation, etiquette, martial-arts]
      goodwill: -1
  - id: bug
    label: Send it back, with Security's microphone in the hilt.
    success:
      text: >
        It hangs in the enemy's map room for six days before it is found. The last thing it picks up is
        {commander}, saying quietly, "Ah. What a pity."
      edges: [marked, surprise]
      because: A microphone in a sword heard the plans for this position.
      remember:
        flag: sword-bugged
        text: You returned a gift from {commander} with a microphone in it.
improvised:
  hard: true
  success:
    text: >
      Security closes its file with reluctance. The sword stays in your locker, where it is too long for the
      door to shut.
    asset:
      id: commanders-sword
      name: The enemy commander's sword
      fields: [intimidation, etiquette, martial-arts]
  failure:
    text: >
      Security keeps the sword and opens a file. {commander} hears that the gift was refused, and feels free
      of all obligation.
    edges: [reinforced]
    because: The enemy's commander no longer feels that you are owed anything.
