title: Between fights
slot: interlude
fallback: true
text: >
  The guns have stopped, and your ears go on supplying them. Armor ticks as it cools. You drink from the
  suit's tube, read down the list of warnings, and clear the ones that you can do nothing about. {Enemy} will
  be doing much the same a little further on. Neither side has long.
options:
  - id: salvage
    label: Pick over the wreckage for parts.
    check: { field: mechanics, approach: patience, hard: true, items: [gloo-gun, handheld-printer] }
    success:
      text: >
        Most of it is slag. Under the slag are hoses, cells and a box of fasteners in nearly the right size.
      repairs: 1
    failure:
      text: >
        The part you want is attached to a part you don't, and by the time they are separated you are late.
      edges: [rushed]
      because: You stayed too long among the wreckage.
    critical:
      text: >
        You turn up a sealed field kit, and with it a service sheet for every machine in the next position.
      repairs: 1
      edges: [marked]
      because: A salvaged service sheet describes the machines ahead.
  - id: jam
    label: Sit on their reports before they get out.
    check: { field: electronics, approach: haste, hard: true, items: [omnihook] }
    success:
      text: >
        You find the frequency and fill it with hiss. Their headquarters learns that something has happened,
        and no more.
      alarm: -1
    failure:
      text: >
        They change frequency in mid-sentence. Your jammer goes on shouting, and gives them an excellent
        bearing.
      alarm: 1
  - id: press
    label: Push on before they expect you.
    check: { mech: engineering }
    success:
      text: >
        You run with every needle near its stop, and arrive while they are still arguing about where you went.
      edges: [surprise]
      because: You came on from the last fight faster than they thought possible.
    failure:
      text: A coolant line lets go at full stride. You finish the journey with one hand clamped over it.
      damage: 3
  - id: breathe
    label: Set a watch and shut your eyes.
    success:
      text: >
        Nobody quite sleeps. Still, hands steady and voices come down to their usual pitch. The enemy puts the
        same time to use.
      restore: true
      alarm: 1
improvised:
  hard: true
  success:
    text: It goes as you hoped. You are packed and moving with minutes in hand, and you mean to keep them.
    edges: [time]
    because: You made good use of the lull and are ahead of the clock.
  failure:
    text: >
      You are still in the middle of it when a spotter drone slides into view, takes a long look and leaves.
    alarm: 1
