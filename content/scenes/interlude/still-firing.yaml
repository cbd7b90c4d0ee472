title: Still firing
slot: interlude
when:
  facts: [won]
text: >
  The crew are gone, but their mortar has not been told. It sits in a pit behind the position, loading itself
  from a hopper, and every forty seconds you feel it through your feet. The control box has been shot to
  pieces. There is no telling what it is aimed at, except that it is a long way off, on your side, and has
  been getting this all day. The hopper holds about two hundred more.
options:
  - id: jam
    label: Put a fist in the works.
    check: { mech: hull }
    success:
      text: >
        It chews your knuckles and stalls. A minute later a faint voice on the radio asks whether that is all,
        and is told that it is.
      goodwill: 1
    failure:
      text: It loads your finger, and fires it.
      damage: 4
    critical:
      text: >
        You lift the whole hopper off. The casings are good plate, and the voice on the radio blesses you by
        name.
      goodwill: 1
      repairs: 1
  - id: relay
    label: Lever it round and work out a new range.
    check: { field: physics, approach: reason, hard: true, items: [scope] }
    success:
      text: >
        You shift it between shots, a hand's breadth at a time. It goes on just as conscientiously, at its
        owners.
      edges: [thinned]
      because: The enemy's own mortar has been shelling them for an hour.
    failure:
      text: >
        Your first correction lands on something belonging to {locals}. The second lands on your route.
      goodwill: -1
      edges: [scattered]
      because: Your route has been mortared, by you.
    critical:
      text: You find their ammunition with the fifth round, and set it to stop just as you arrive.
      edges: [thinned, sabotaged]
      because: The enemy's own mortar has found their ammunition.
  - id: pawl
    label: Reach in and lift the one part that matters.
    needs: { background: mechanic }
    success:
      text: >
        It is a bottling machine with ambitions. You flip the fusing pawl, and it goes on throwing harmless
        duds, so that the enemy hears nothing amiss.
      alarm: -1
      goodwill: 1
  - id: leave
    label: Leave it. While it fires, they think they hold this post.
    success:
      text: >
        You move off to its beat. You find that you are counting, and that you know what each number means at
        the other end.
      edges: [surprise]
      goodwill: -2
      because: The enemy can still hear its mortar, and thinks that all is well.
improvised:
  hard: true
  success:
    text: The fortieth second comes, and goes by.
    goodwill: 1
  failure:
    text: It jams with a live round half way in, and then clears itself, pit and all.
    damage: 3
    alarm: 1
