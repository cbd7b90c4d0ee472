title: A shift owed
slot: approach
when:
  bond: diggers
text: >
  Eight people with short shovels are sitting on your start line. They are the rescue diggers, and they said
  that they owed you a shift. Their forewoman, Gudrun Achebe, has brought a flask and a clock. "Eight hours,
  eight of us," she says. "We don't carry guns and we don't kill anybody. Otherwise we'll go through whatever
  you point at, rock or plate." One of the younger ones is looking at your cannon the way a glazier looks at a
  boy with a ball.
options:
  - id: tunnel
    label: Lay out a way under the enemy's front.
    check: { field: engineering, approach: patience, hard: true }
    success:
      text: >
        It comes up within a metre of your mark. They hand the mechs through like wardrobes, and are packed
        before the clock rings.
      edges: [forward]
      because: The rescue diggers cut you a way in.
    failure:
      text: >
        Your line runs into a main. They save you from drowning in it, and Achebe observes that you now owe
        them a shift.
      edges: [rushed]
      because: Your tunnel struck a main.
    critical:
      text: >
        On the way they pass beneath the enemy's heaviest gun, and cannot in conscience leave it so badly
        supported. They take the supports away.
      edges: [forward, sabotaged]
      because: The diggers cut you a way in, and let the big gun down into it.
  - id: cover
    label: Have them build you something to stand behind.
    success:
      text: >
        It has drains, and a shelf. Achebe shakes your hand when the clock rings, and says that you are square.
      lose: diggers
      edges: [dug-in]
      repairs: 1
      because: The diggers spent their shift on your cover.
  - id: mine
    label: Talk them into one small charge at the far end.
    check: { field: persuasion, speciality: ideological, approach: reason, opposed: 2 }
    success:
      text: >
        You argue that it will mean less digging later. They lay it under an empty machine, having knocked
        first.
      edges: [thinned]
      because: The diggers blew up a mech, once they were sure that it was empty.
    failure:
      text: >
        Achebe screws the top back on her flask. "We dig out what your sort leave," she says. "We don't do our
        own supplying."
      lose: diggers
      goodwill: -1
  - id: shelter
    label: Point at the nearest shelter, and ask them to prop it.
    success:
      text: >
        She looks at you for a moment, and turns the clock to face the wall. "That's our own work," she says.
        "That doesn't count. We still owe you."
      goodwill: 2
improvised:
  hard: true
  success:
    text: They see what you are after, and do it a better way, without remarking on it.
    edges: [time]
    because: The diggers cleared your road ahead of you.
  failure:
    text: Eight shovels make more noise than you had allowed for.
    alarm: 1
