title: Four tonnes over
slot: aftermath
when:
  facts: [lost, retreated]
text: >
  The last hauler out of {place} has your mechs clamped in its bay and sixty people from {locals} packed
  between their feet. The loadmaster shows you her slate. Four tonnes over. She has already thrown out the
  seats, the spare drive and her own luggage. "I don't care what it is," she says, "but it's off in five
  minutes." A man near the ramp has started, quietly, to untie his daughter's hand from his belt.
options:
  - id: strip
    label: Dump the mechs' spare armor and field kit.
    success:
      text: >
        Plate after plate goes off the ramp, with the passengers passing it hand to hand. The hauler lifts.
        Replacements will be weeks coming, and will not fit.
      goodwill: 2
      edges: [ambushed]
      because: You are fighting in borrowed parts, having dumped your own to make room for refugees.
  - id: fly
    label: Tell her it will fly heavy, and take the controls.
    check: { field: starships, speciality: piloting, approach: daring, hard: true }
    success:
      text: >
        You use all of the room there is and scrape something off the belly. Nobody is left behind. The
        loadmaster, when she can speak, tells you to call her if you ever need a lift.
      bond:
        id: loadmaster
        name: Loadmaster Dray
        fields: [starships, mechanics]
    failure:
      text: >
        It flies for nine kilometres. Everyone walks away from the landing, and goes on walking for three
        days, while the enemy makes use of the time.
      front: 1
    critical:
      text: >
        You feel out just what she will bear and hold her there all the way home. Sixty people tell the
        story, and improve it.
      goodwill: 1
      bond:
        id: loadmaster
        name: Loadmaster Dray
        fields: [starships, mechanics]
  - id: sums
    label: Check her arithmetic.
    check: { field: physics, approach: reason, hard: true }
    success:
      text: >
        She has the mechs down at their loaded weight, and you have spent the afternoon firing most of that
        at the enemy. The ramp closes with ninety kilos to spare.
      goodwill: 1
    failure:
      text: >
        You get six tonnes over. You check, and it is six. There is no time left to do anything but put off
        the people nearest the ramp.
      goodwill: -2
  - id: order
    label: Put the passengers off. The mechs win the war.
    needs: { trait: cold }
    success:
      text: >
        They go without much fuss; they had expected it. The hauler makes excellent time, and you are
        refitted and back in the line before the enemy thinks it possible.
      goodwill: -2
      edges: [surprise, forward]
      because: You left the refugees behind, and were back in the line days early.
      remember:
        flag: left-on-the-ramp
        text: You put sixty people off the last hauler out of {place}.
improvised:
  hard: true
  success:
    text: >
      The slate goes from red to amber. The loadmaster decides that amber is a kind of green, and the man
      ties the knot again.
    goodwill: 1
  failure:
    text: >
      The five minutes run out. The loadmaster counts off the rows nearest the ramp, and they watch you
      through the gap until it closes.
    goodwill: -1
