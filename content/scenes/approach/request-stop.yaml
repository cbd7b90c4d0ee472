title: Request stop
slot: approach
when:
  flags: [fetched-the-drifter]
text: >
  The traffic beacon on your route is giving out the stops of a tram line, and has one of them wrong. It is
  the pilot whom you fetched out of the dark at {there}. She was exchanged, and will not go in a cockpit
  again, so they have put her on movement control. "Fish Market," she says. "Opera. Change here for the
  Botanical Gardens, where the gate is left open until four." She says it twice. Anyone on her own side would
  think that she was only being odd again.
options:
  - id: map
    label: Lay the tram line over the map of {place}.
    check: { field: information-systems, approach: reason, hard: true }
    success:
      text: >
        The depot is their headquarters, and the Opera is a gun. You get off at the Botanical Gardens, and the
        gate is open.
      edges: [forward]
      because: The pilot whom you saved left a gate open.
    failure:
      text: You have the line the wrong way round, and arrive at the Fish Market.
      edges: [ambushed]
      because: You got off at the wrong stop.
    critical:
      text: >
        She has put in everything, down to the ticket inspectors. You answer with two rings of a bell, and
        hear her laugh.
      edges: [forward, marked]
      because: A list of tram stops gave you their whole position.
  - id: cover
    label: Make sure that it cannot be traced to her.
    check: { field: hacking, approach: caution, hard: true, items: [omnihook] }
    success:
      text: >
        You have three other beacons start reciting bus routes. It is put down to a virus, and they switch off
        the whole net to clean it.
      edges: [surprise]
      because: The enemy's traffic net is down for cleaning.
    failure:
      text: >
        Your tampering is what makes them listen. She is relieved of duty in the middle of the Opera.
      alarm: 1
  - id: clearance
    label: Answer as a pilot would, and ask for a slot.
    needs: { background: starship-pilot }
    success:
      text: >
        You have the bored drawl of every approach in the galaxy. She clears you as a late freight, and holds
        one of their own machines at a junction to let you by.
      edges: [forward, thinned]
      because: Movement control gave you a slot, and is holding one enemy at a junction.
  - id: decline
    label: Tell her that you will walk, and she owes you nothing.
    success:
      text: >
        "Mind the doors," she says, after a moment, and goes back to the true list. It is a long way round,
        and you enjoy it.
      restore: true
      edges: [rushed]
      because: You walked, so as to keep a friend out of trouble.
improvised:
  hard: true
  success:
    text: She announces a delay on all lines, and their patrols stand and wait.
    edges: [time]
    because: Movement control has announced delays.
  failure:
    text: A man's voice comes on, and asks who she is talking to.
    alarm: 1
