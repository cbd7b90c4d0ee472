title: Still transmitting
slot: aftermath
weight: 4
when:
  facts: [lost, captive]
text: >
  They have not found the radio in {captive}'s collar. It comes through faintly on the squad channel: an
  engine, a chain rattling, a guard asking another for a light. Then {captive} begins to hum, and you
  realise that the tune changes each time the transport turns. The battery is good for perhaps ten minutes.
  You are beaten, low on everything, and going the other way.
options:
  - id: plot
    label: Plot the turns and find where they must slow down.
    check: { field: perception, approach: patience, items: [omnihook, personal-drone], hard: true }
    success:
      text: >
        Left, left, a long right, and then a gradient. You are waiting at the top of it. The guards look at
        what is standing there and hand over the key.
      free: true
    failure:
      text: >
        You lose count at a junction and ambush a laundry truck. By the time the squad has found its way
        back, the humming has stopped.
      edges: [scattered]
      because: You wore yourselves out chasing the wrong transport, and have not regrouped since.
    critical:
      text: >
        You stop the transport without a shot. {captive} climbs out holding the guards' map case, and
        finishes the tune.
      free: true
      edges: [marked]
      because: A rescued pilot came home with the guards' map case.
  - id: run
    label: Redline what is left of your mech and run them down.
    check: { mech: agility, difficulty: 2 }
    success:
      text: >
        You shed armor all the way and catch them at their own gate. You take the whole back half of the
        transport, with {captive} in it, and keep running.
      free: true
    failure:
      text: >
        A knee gives out with the transport in sight. Over the radio you hear the guards notice you, laugh,
        and then start searching their prisoner.
      edges: [reinforced]
      because: The enemy expects another rescue attempt and has troops standing by.
  - id: swap
    label: Call the escort and offer yourself instead.
    needs: { trait: selfless }
    success:
      text: >
        They take some convincing that you are the better catch. You pass each other halfway, and {captive}
        calls you several things that you will treasure.
      free: true
      capture: true
      goodwill: 1
  - id: talk
    label: Use the ten minutes to say that you will come.
    success:
      text: >
        You say it, and then talk about nothing much. {captive} cannot answer, but taps out a count of
        everything parked along the road until the battery goes.
      edges: [marked]
      because: A prisoner counted these machines for you through a hidden radio.
      remember:
        flag: promised-to-come
        text: You told {captive}, over a dying radio, that you would come.
improvised:
  hard: true
  success:
    text: >
      There is a shout on the channel, a crash, and a great deal of breathing. Then {captive} says, "I'm
      out. Where is everybody?"
    free: true
  failure:
    text: >
      "What's that in your collar?" says the guard. There is a rustle, and a strange voice wishes you good
      evening on your own private channel.
    edges: [ambushed]
    because: The enemy took a squad radio from a prisoner and has been listening.
