title: The number
slot: approach
mood: quiet
party: pair
text: >
  {mate} has stopped walking. It comes out in pieces: there was a fortune-teller, years ago, in a transit
  lounge, who was right about two other things. She gave {mate.them} a number, and {mate} has been counting
  drops ever since, simulators included. This is the one. "I don't believe in it," {mate.they}
  {mate.says/say}. "I'd just like you to have my good jacket."
options:
  - id: recount
    label: Go through the logbook and dispute the count.
    check: { field: information-systems, approach: reason, hard: true }
    success:
      text: >
        You find a training drop that was entered twice, and an aborted one left out, and a third that settles
        it. The fatal day was last spring. {mate} remembers having a cold.
      restore: true
    failure:
      text: >
        You find an error, correct it, and then find the one that cancels it. {mate} thanks you for trying,
        and hangs a long way back.
      edges: [scattered]
      because: One of you is in no hurry to arrive.
  - id: rite
    label: Improvise a rite for getting out of a prophecy.
    check: { field: history, speciality: religion, approach: conviction, hard: true, items: [nanite-spray] }
    success:
      text: >
        You hold a short funeral, then enlist a new pilot who happens to have the same name. {mate}, with no
        drops to {mate.their} credit, sets off like a recruit.
      restore: true
      edges: [time]
      because: One of you has just been born, and is setting the pace.
    failure:
      text: >
        The funeral is too good. Both of you are badly affected, and neither notices that it went out on the
        open channel.
      alarm: 1
  - id: spend
    label: Let {mate} scout, having nothing to lose.
    by: mate
    check:
      field: infiltration
      speciality: stealth
      approach: daring
      hard: true
      dangerous: true
      items: [camo-cloth]
    success:
      text: >
        {mate} strolls through their position with the calm of the already dead, pulls the firing block from
        the largest gun, and comes back looking faintly cheated.
      edges: [sabotaged]
      because: A pilot who expected to die has been at their biggest gun.
    failure:
      text: >
        The shot misses anything vital. {mate} crawls back, bleeding and indignant, and asks whether that
        counts.
      alarm: 1
    critical:
      text: >
        {mate} visits every machine they have, spikes the worst, and is not so much as coughed at. {Mate.they}
        would like the jacket back.
      edges: [sabotaged, marked]
      because: A pilot who expected to die has toured their whole position.
  - id: plate
    label: Bolt some of your own armor over that cockpit.
    by: pilot
    success:
      text: >
        You say nothing about numbers. It takes eight bolts, and leaves a bare patch on your flank. {mate}
        raps the new plate twice and starts walking.
      damage: 3
      restore: true
improvised:
  hard: true
  success:
    text: >
      "She was wrong about the tall stranger, come to think of it," {mate} says, and gets moving.
    restore: true
  failure:
    text: >
      "That's just what she said you'd do," {mate} whispers. It is a long time before you can go on.
    edges: [rushed]
    because: An old prophecy held you up.
