title: The spread
slot: aftermath
mood: quiet
when:
  facts: [lost]
text: >
  The news has not got to the depot ahead of you. The loaders' families have pooled a month's sugar and laid a
  table down the middle of the hangar, under a bedsheet that says WELL DONE. A line of small children has been
  rehearsed. As you climb down, the conductor raises her spoon. Several of the women are looking past you at
  the door, for the people who went in behind you on foot.
options:
  - id: tell
    label: Stop the song, and tell them who is not coming.
    check: { field: persuasion, speciality: diplomacy, approach: empathy, hard: true }
    success:
      text: >
        You go to each one yourself, and use the names. The sheet is taken down. The table stays, because
        people will need to eat, and it becomes the other kind of meal.
      goodwill: 2
    failure:
      text: >
        You get two brothers the wrong way round, and have to go back to their mother and correct it.
      goodwill: -2
    critical:
      text: >
        You are able to tell each of them something that you saw. Late that night, one of the widows asks to
        be shown how her husband's machine works.
      goodwill: 1
      edges: [ally]
      because: A loader's widow has taken over his machine.
  - id: song
    label: Let the children finish first.
    success:
      text: >
        There are four verses. You stand to attention through them all, and by the third the women have read
        your face. They keep clapping time until the end.
      goodwill: 1
      restore: true
  - id: names
    label: Ring round the aid posts before you say anything.
    check: { field: information-systems, approach: haste, hard: true, items: [omnihook] }
    success:
      text: >
        Nine of the missing are alive, in three different places. You have something to give with the other
        hand.
      goodwill: 1
      restore: true
    failure:
      text: The lists contradict each other. You tell one family that he is safe, and he is not.
      goodwill: -2
  - id: work
    label: Walk past, and start on the repairs.
    success:
      text: >
        An officer reads the list, eventually. You work all night with your back to the table, and the mechs
        have never been so ready.
      goodwill: -1
      edges: [time]
      because: You worked all night on the mechs, and were ready early.
improvised:
  hard: true
  success:
    text: It is told, somehow. A child brings you a slice of cake, because it has been cut.
    goodwill: 1
  failure:
    text: They hear it from the radio, in the middle of the second verse.
    goodwill: -1
