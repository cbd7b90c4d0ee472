title: The lodger
slot: interlude
mood: twist
text: >
  {mate} asks whether somebody would look at {mate.their} back, as something is catching. It is the tail of a
  shell. The rest is inside, between the reactor and the seat, and has been there since early in the fight. It
  is warm. When you put a microphone to it, you hear a small motor run for a second, stop, and try again. "Is
  it bad?" says {mate}. "You've all moved."
options:
  - id: fuse
    label: Climb up and draw the fuse.
    check: { field: demolition, approach: caution, hard: true, dangerous: true, items: [defilade] }
    success:
      text: >
        It unscrews the wrong way, as you remember just in time. {mate} asks to keep it. The shell goes where
        the enemy will tread.
      edges: [thinned]
      because: The enemy's own shell was left in their path.
    failure:
      text: >
        The motor catches. You get the thing out and over the side, and it takes a good deal of both mechs
        with it.
      damage: 4
      repairs: -1
    critical:
      text: The fuse is a clever one, and still knows the codes of all its friends.
      edges: [thinned, marked]
      because: An enemy shell gave up its targeting codes, and then went home.
  - id: misfire
    label: Treat it like any misfire at the face.
    needs: { background: miner }
    success:
      text: >
        You wait the full half hour, however much they plead, and then wash it out with a hose. The filling
        makes a useful charge.
      edges: [sabotaged]
      because: You washed out a dud, and found a use for the filling.
  - id: still
    label: Have {mate} ease out through the front.
    by: mate
    check: { field: athletics, approach: patience, hard: true, dangerous: true, items: [mag-clamps] }
    success:
      text: >
        {mate} comes out a centimetre at a time, and you pull the shell with a long rope. It never does go
        off. {mate} laughs for rather too long.
      restore: true
    failure:
      text: A buckle snags, and the shell settles. It has to be cut out with the whole back plate.
      repairs: -2
  - id: leave
    label: Glue it in place and say that it is nothing.
    success:
      text: >
        {mate} believes you, and sets a cracking pace. The rest of you find reasons to walk some way off.
      edges: [time, scattered]
      because: One of you is carrying a live shell, and the others are keeping their distance.
improvised:
  hard: true
  success:
    text: The motor stops, and stays stopped. You lay the shell down like a sleeping child.
    restore: true
  failure:
    text: It goes off a moment after it comes free.
    damage: 4
