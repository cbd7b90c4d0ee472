title: Knocking
slot: aftermath
weight: 3
when:
  facts: [won, rubble]
  biomes: [city, trenches, hangar, marsh, badlands]
text: >
  You ask for quiet, and the squad shuts down its fans. There it is again, coming up through your mech's
  feet: three knocks, a rest, three knocks. It is under the heap where a shelter used to be. You remember
  the shot that made the heap, and you are fairly sure whose it was. {elder} is already on top of it,
  shifting pieces by hand, and does not look round.
options:
  - id: lift
    label: Lift the main slab, and hold it.
    check: { mech: hull, difficulty: 1 }
    success:
      text: >
        You hold forty tonnes for fifty minutes, with every joint alarm sounding. Nine people crawl out
        between your feet. The last goes back for a birdcage.
      goodwill: 2
    failure:
      text: >
        The slab breaks across the middle. You get five of them out from the near side. On the far side, the
        knocking has stopped.
      goodwill: -1
      remember:
        flag: slab-broke
        text: At {place} you dug five people out of a shelter that had held nine.
  - id: shore
    label: Work out what is holding it up, then tunnel.
    check: { field: engineering, approach: caution, items: [gloo-gun, defilade], hard: true }
    success:
      text: >
        You prop and dig and prop again, and bring all nine out through a hole the size of a tray. The
        diggers who worked beside you say that they owe you a shift.
      goodwill: 1
      bond:
        id: diggers
        name: The rescue diggers
        fields: [engineering, demolition, athletics]
    failure:
      text: >
        It is slow, and twice you have to start again. You reach them on the second day, alive, and the war
        has not waited.
      edges: [rushed, reinforced]
      because: You spent two days digging out a shelter, and the enemy spent them preparing.
      goodwill: 1
  - id: crawl
    label: There is a gap. Go down it head first.
    check: { field: athletics, approach: daring, items: [mag-clamps], hard: true, lethal: true }
    success:
      text: >
        You take a line down with your cheek against the wreckage, and find a hand in the dark. After that
        it is a matter of hauling.
      goodwill: 2
    failure:
      text: >
        The heap settles with you inside it. The diggers have to leave the shelter and come for you, and it
        costs them an hour that was needed.
      goodwill: -1
    critical:
      text: >
        You bring out all nine, the smallest on your chest. {elder} wipes your faceplate with a sleeve and
        takes a long look at who is inside.
      goodwill: 2
      bond:
        id: elder
        name: The trust of the local elder
        fields: [persuasion, etiquette, history]
  - id: confess
    label: Tell {elder} that it was your shot, then dig.
    success:
      text: >
        "I know," says {elder}. "I watched it. Take the other end of this." You dig until they are out. Some
        will not forgive it, but you are never lied to here again.
      goodwill: -1
      bond:
        id: elder
        name: The trust of the local elder
        fields: [persuasion, etiquette, history]
improvised:
  hard: true
  success:
    text: A hole opens, and stale air sighs out of it, and then a voice asking who won. All nine are alive.
    goodwill: 1
  failure:
    text: >
      The heap shifts, and {elder} orders you off it. They finish the work without you, and you learn the
      count from a notice.
    goodwill: -1
