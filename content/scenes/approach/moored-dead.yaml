title: The moorings
slot: approach
weight: 2
mood: quiet
when:
  biomes: [hull]
text: >
  The people here do not bury their dead. They moor them, in their own suits, on long lines from the stern,
  and the slow spin holds them out like the seeds on a dandelion. There are thousands. The oldest have
  bleached quite white. {Enemy} has set its guns just beyond, trusting that nobody will shoot through. One
  figure near you turns its head: a live man, with a bag of new shackles, checking the knots.
options:
  - id: drift
    label: Clip on to a line and drift through among them.
    check:
      field: survival
      speciality: space
      approach: patience
      hard: true
      items: [sleeping-bag, survival-kit]
    success:
      text: >
        You shut off your heaters and hang for an hour between a welder and somebody's twins, towing a cable.
        The mechs come along it in the dark.
      edges: [surprise, forward]
      because: You came through the moorings as cold as the dead.
    failure:
      text: >
        The cold gets into your hands, and you foul a line. Forty of the dead swing together, and a
        searchlight comes to see what stirred them.
      alarm: 1
      edges: [scattered]
      because: You had to scatter among the mooring lines.
  - id: spin
    label: Fire a trim thruster to swing the lines clear.
    check: { field: starships, speciality: drives, approach: reason, hard: true }
    success:
      text: >
        Two seconds of thrust. The whole white crowd leans slowly aside, and the enemy gunners find that they
        have nothing in front of them.
      goodwill: 1
      edges: [marked]
      because: The moorings have swung aside and left their guns exposed.
    failure:
      text: >
        You overdo it. Some of the oldest lines part, and the keeper watches the founders go, one after
        another.
      goodwill: -2
    critical:
      text: >
        You time it so that the lines swing right across their gun ports and stay there. The crews are local
        enough to hesitate.
      goodwill: 1
      edges: [marked, surprise]
      because: Their own dead are hanging in front of their sights.
  - id: kin
    label: Tell the keeper where your own people are moored.
    needs: { background: spaceborn }
    success:
      text: >
        He touches helmets to hear it. Then he hands you the end of his own safety line, which runs by the
        keepers' way to the far side.
      goodwill: 1
      edges: [forward]
      because: The keeper of the moorings lent you his own path.
  - id: fire
    label: Take your firing position here. They are past harm.
    success:
      text: >
        It is the best cover on the hull, and the enemy will be slow to answer. The keeper begins unclipping
        the nearest, as many as he can carry.
      goodwill: -2
      edges: [dug-in, surprise]
      because: You are firing from among the moored dead.
improvised:
  hard: true
  success:
    text: The keeper watches, then gathers an armful of lines and draws them aside like a curtain for you.
    edges: [forward]
    because: The keeper let you through the moorings.
  failure:
    text: >
      A white glove catches on your shoulder and comes along with you, and so does its owner. The keeper gets
      on his radio.
    goodwill: -1
    alarm: 1
