title: The last halt
slot: approach
fallback: true
text: >
  You stop just short of {place}, with the reactors turned low and the last solid cover between you and
  {enemy}. The map from {contact} agrees with what you can see in most respects. Harness straps are tightened
  that were tight already. There is time to do one thing properly before you go in.
options:
  - id: look
    label: Work forward alone and count them.
    check: { field: perception, approach: patience, hard: true, items: [scope, personal-drone] }
    success:
      text: You keep still until the shapes ahead begin to move, and come back with a list of what they are.
      edges: [marked]
      because: You counted their machines from the last halt.
    failure:
      text: You lean out for one more look. A rangefinder passes over you, stops, and comes back.
      alarm: 1
    critical:
      text: >
        You get their positions, and then you get their routine. There is a gap in it, and it is nearly due.
      edges: [marked, surprise]
      because: You watched until you knew where they stood and when they looked away.
  - id: creep
    label: Walk the mechs in closer, a step at a time.
    check: { mech: agility }
    success:
      text: >
        You put each foot down as though the thing beneath might wake. When you stop, you can read their unit
        markings.
      edges: [forward]
      because: You crept well inside their pickets before anyone looked up.
    failure:
      text: >
        A sweep catches you between one piece of cover and the next. Everybody picks a different one to run
        for.
      edges: [scattered]
      because: A sensor sweep broke up your advance.
  - id: listen
    label: Find their command channel and muddle it.
    check: { field: hacking, approach: guile, hard: true, difficulty: 1, items: [omnihook] }
    success:
      text: >
        You copy the duty officer's signature and send one machine to guard something a long way off. It goes
        promptly.
      edges: [thinned]
      because: One of them is away obeying an order that you wrote.
    failure:
      text: Your order is queried, then read back to a senior officer, who sends for help.
      edges: [reinforced]
      because: A forged order made them suspicious, and they have called for support.
  - id: prepare
    label: Spend the time building cover.
    success:
      text: >
        You drag together whatever will stop a shell. It makes a decent wall, and the work does not go
        unnoticed.
      alarm: 1
      edges: [dug-in]
      because: You built cover at the last halt.
improvised:
  hard: true
  success:
    text: >
      It takes all the time you have, and it works. When you move off, the sentries are facing the wrong way.
    edges: [surprise]
    because: Your preparations left their sentries facing the wrong way.
  failure:
    text: >
      It takes longer than you meant and shows more than you hoped. Ahead, one after another, reactors begin
      to warm.
    alarm: 1
