title: Learner
slot: approach
mood: twist
text: >
  An enemy mech comes round the corner backwards, stalls, and signals left. It has a large red L on its chest.
  Two voices leak from its radio. "And what do we do when we meet a hazard, Cadet Ferrante?" "Check my
  mirrors, Sergeant." "And what is in your mirrors?" There is a long pause. It has dual controls, practice
  rounds and a perfectly good transmitter.
options:
  - id: examiner
    label: Announce that you are part of the test.
    check: { field: criminal, speciality: deception, approach: charm, hard: true, items: [face-scrambler] }
    success:
      text: >
        You ask for an emergency shutdown, and get a beautiful one. The sergeant, who has a pension to think
        of, marks it and unwraps his lunch.
      alarm: -1
      edges: [surprise]
      because: The only machine that saw you is parked, with its engine off.
    failure:
      text: >
        The cadet has revised. The correct response to a hazard is to report it, and she does so faultlessly.
      alarm: 2
    critical:
      text: >
        You have her demonstrate the route back to barracks, pointing out each sentry post and its arc of fire.
      edges: [surprise, marked]
      because: A cadet pointed out the enemy's posts for her driving test.
  - id: grab
    label: Get hold of its aerial before either of them thinks.
    check: { mech: agility }
    success:
      text: >
        It comes away like a carrot. You leave them in a corner, facing the wall, going over what she might
        have done differently.
      alarm: -1
    failure:
      text: She panics and selects every gear. You have never been hit so hard by accident.
      damage: 4
    critical:
      text: >
        You get the aerial and the sergeant's route card, with all the quiet ways marked for beginners.
      alarm: -1
      edges: [forward]
      because: You followed the enemy's route for learners, where there is no traffic.
  - id: clutch
    label: Tell her why she keeps stalling.
    needs: { background: mechanic }
    success:
      text: >
        You can hear the slack in the hip actuator from here. It was never her fault. The sergeant, much
        moved, mentions that the same fitter does their big gun, and what he always forgets.
      edges: [sabotaged]
      because: You were told what the enemy's fitter always forgets.
  - id: wave
    label: Wave them through.
    success:
      text: >
        She thanks you with the proper signal. The sergeant will have to report it, but he makes her do the
        whole route first.
      alarm: 1
      edges: [time]
      because: The sergeant who saw you is in no hurry to get home.
improvised:
  hard: true
  success:
    text: They go off the way they came, at walking pace, and decide that it need not go in the log.
    alarm: -1
  failure:
    text: >
      The sergeant says, "I have control," in quite a different voice.
    alarm: 1
    damage: 2
