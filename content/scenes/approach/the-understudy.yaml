title: The understudy
slot: approach
mood: twist
when:
  facts: [rival-met]
text: >
  The {rivalmech} is standing square across your route, and you have all gone to cover before you notice that
  one of its arms is held on with rope. It is a cargo loader in plywood. {Enemy} has built six, since the real
  {rival} cannot be everywhere. This one's driver has left his microphone open, and is practising. "Go home,"
  he growls. Then, lower, "Go home." Then he blows his nose. Behind him, a whole position is sleeping soundly.
options:
  - id: coach
    label: Offer him some notes on the performance.
    check: { field: pop-culture, approach: charm, hard: true }
    success:
      text: >
        He is so grateful. No one has told him anything. While you work on the laugh, the rest of the squad
        walks past.
      edges: [forward]
      because: You slipped by while the ace's double rehearsed.
    failure:
      text: >
        He takes your advice about breathing from the stomach, and the challenge wakes the entire sector.
      alarm: 2
    critical:
      text: >
        He asks you to show him, and lends you the call code. In {rival}'s voice you order a machine to the
        rear for being dirty.
      edges: [forward, thinned]
      because: One enemy was sent to the rear by a voice very like the ace's.
  - id: rota
    label: Read the doubles' rota out of his radio.
    check: { field: hacking, approach: caution, hard: true, items: [omnihook] }
    success:
      text: >
        It lists where each false ace is to stand, and so every place that they cannot afford to defend.
      edges: [marked]
      because: The rota of plywood aces showed where the real machines are.
    failure:
      text: >
        The rota is guarded by {rival}'s own cipher. A short message comes back: "That one is not even a good
        likeness."
      alarm: 1
  - id: push
    label: Push it over, where {locals} can see.
    success:
      text: >
        It goes down flat, like a stage door, and the driver is left sitting in the air. The laughter travels
        for miles. So does the crash.
      goodwill: 2
      alarm: 1
  - id: flee
    label: Run from it, convincingly, and come round another way.
    success:
      text: >
        He will get a medal. The story of your flight is in the market by evening, and the position goes back
        to sleep more soundly than ever.
      goodwill: -1
      edges: [surprise]
      because: The enemy believes that a plywood ace drove you off.
improvised:
  hard: true
  success:
    text: The driver climbs down, leans a notice against the leg, and goes to his dinner.
    alarm: -1
  failure:
    text: He panics and fires the only real thing on the machine, a flare.
    alarm: 1
