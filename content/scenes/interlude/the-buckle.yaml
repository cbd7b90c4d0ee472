title: The buckle
slot: interlude
mood: quiet
party: pair
when:
  facts: [mauled]
text: >
  {mate} has been trying to undo the same harness buckle for several minutes. There is a hole in the cockpit
  beside {mate.their} head, patched now, about the width of a cup. There is a matching one on the other side.
  "It's stiff, that's all," {mate.they} {mate.says/say} over the private channel. You can hear the buckle
  rattling against its plate. "They ought to oil these."
options:
  - id: stay
    label: Agree about the buckle, and stay on the line.
    success:
      text: >
        You discuss buckles. You cover the older pattern, and why it was better. Somewhere in the second
        quarter of an hour the rattling stops, and there is a click.
      restore: true
      edges: [rushed]
      because: You waited until everyone was fit to go on.
  - id: examine
    label: Run a concussion check, and make it sound routine.
    check: { field: medicine, approach: empathy, hard: true, items: [medi-gel, stimulants] }
    success:
      text: >
        One eardrum has gone, and the dizziness has been passing itself off as cowardice. {mate} is so
        relieved to be injured that {mate.they} {mate.starts/start} on everybody's repairs.
      restore: true
      repairs: 1
    failure:
      text: >
        You ask for the date, and {mate} gives the day of {mate.their} enlistment. You take the next stretch
        slowly, and even so {mate.they} {mate.wanders/wander}.
      edges: [scattered]
      because: The squad lost its formation nursing a dazed pilot.
  - id: angle
    label: Let {mate} work out where the shot came from.
    by: mate
    check: { field: physics, approach: reason, hard: true }
    success:
      text: >
        {mate} runs a length of wire through both holes and sights along it. The sum takes steady hands, so
        {mate.they} {mate.finds/find} some. "There's a second position. Just there."
      edges: [marked]
      because: Two holes in a cockpit pointed the way to their position.
    failure:
      text: >
        {mate} threads a wire through both holes and sees where it passes over the headrest. After that
        {mate.they} {mate.wants/want} to keep moving, and will not hear of stopping.
      noRest: true
  - id: order
    label: Cut the strap and give the order to move.
    needs: { trait: cold }
    success:
      text: >
        "Yes," says {mate}. "Of course." {Mate.they} {mate.keeps/keep} perfect station all the way, and the
        private channel stays shut.
      edges: [time]
      because: You allowed no time for nerves.
      remember:
        flag: cut-the-strap
        text: After a near miss, you gave a shaking squadmate an order and nothing else.
improvised:
  hard: true
  success:
    text: "{mate} lets out a breath with a laugh somewhere in it. The buckle opens at the first touch."
    restore: true
  failure:
    text: >
      "I said it's stiff." {mate} shuts the channel, and misses the next two calls to close up.
    edges: [scattered]
    because: One of you had stopped listening to the radio.
