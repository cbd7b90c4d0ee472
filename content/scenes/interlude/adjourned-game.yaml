title: Check
slot: interlude
mood: quiet
weight: 6
when:
  flags: [played-the-listener]
text: >
  Every enemy channel is busy with the hunt for you, except one. "Knight to king's bishop four," says the
  woman from the listening post. The knight cannot go there. She gives three more moves, all illegal, in a
  voice with nothing in it, and you notice that a chessboard has as many squares as your map. Behind her a man
  asks who she is talking to. "A dead friend, sir," she says. "It's on my file."
options:
  - id: decode
    label: Lay the board over the map.
    check: { field: information-systems, approach: reason, hard: true }
    success:
      text: >
        Knights are scouts, rooks are guns, and the queen is {commander}. It is their entire deployment, and
        she has even shown you the gap.
      edges: [marked, forward]
      because: The listener gave you their positions as chess moves.
    failure:
      text: >
        You have the board the wrong way up. You find out when you arrive at the one square she was warning
        you away from.
      edges: [ambushed]
      because: You misread a friend's warning.
    critical:
      text: >
        You read it, and send back a move. She passes it up the line as an intercept, and the hunt goes
        streaming off to an empty corner.
      alarm: -2
      edges: [marked]
      because: The listener gave you their positions and sent the hunt astray.
      bond: { id: the-listener, name: The listener, fields: [electronics, information-systems] }
  - id: anselm
    label: Answer as Anselm, and give the officer a ghost.
    check: { field: electronics, approach: guile, hard: true, items: [face-scrambler, sound-system] }
    success:
      text: >
        You come in faintly, on the dead post's own frequency, humming. The officer leaves the room. The story
        spreads, and the search parties grow reluctant to split up.
      alarm: -2
    failure:
      text: >
        The officer does not believe in ghosts. You hear a headset being taken off a head, and a chair going
        over.
      alarm: 1
      remember:
        flag: listener-arrested
        text: The listener was arrested for the moves that she sent you.
  - id: resign
    label: Resign the game, before she is caught.
    success:
      text: >
        "Are you sure?" she says. "You had chances." You say that you are. She tells the officer that it has
        stopped now, and mislays your last two bearings.
      alarm: -1
      remember:
        flag: listener-spared
        text: You resigned a game of chess to keep an enemy signaller from being shot.
  - id: more
    label: Ask her outright for the gate codes. She's a friend.
    needs: { trait: naive }
    success:
      text: >
        There is a small pause. Then she reads them out in clear, quickly and to the end, over the noise of
        the door being broken in.
      alarm: 1
      edges: [surprise, forward]
      because: The listener gave you the gate codes, and paid for it.
      remember:
        flag: listener-arrested
        text: The listener was arrested for the codes that you asked her for.
improvised:
  hard: true
  success:
    text: >
      "Good move," she says. On the command channel, the same voice reports you heading briskly the other way.
    alarm: -1
  failure:
    text: >
      "That piece is pinned," she says sharply, and goes off the air. The man has started asking for the logs.
    alarm: 1
