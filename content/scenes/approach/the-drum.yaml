title: The drum
slot: approach
mood: twist
when:
  flags: [swamped-the-funeral]
text: >
  A woman has been following the squad since {there}, a quarter of a mile back, with the funeral drum. They
  never found the coffin. By their custom the rite is not over until the water closes on it properly, and so
  she has not stopped: one beat to every four steps, on every road, however you travel. She does not speak or
  come closer. It did not matter at the base. Now you are nearing the enemy's pickets, and they have begun to
  turn their heads.
options:
  - id: finish
    label: Go back to her, and ask how it can be finished.
    check: { field: etiquette, speciality: cultural, approach: empathy, hard: true }
    success:
      text: >
        Something of the same weight may go in its place, given by whoever is at fault. You cut it from your
        own armor, and sink it in a water tank. She tells you that he was called Mattis.
      damage: 3
      goodwill: 2
    failure:
      text: You offer money. She looks at it until you put it away, and hits the drum.
      goodwill: -1
      alarm: 1
    critical:
      text: >
        She lets you carry the stand-in, and say the name. Then she gives the drum to a cousin, who walks off
        with it along the enemy's front, drawing every gun that way.
      goodwill: 2
      edges: [surprise]
      because: The enemy has turned to face a drum.
  - id: drift
    label: Work out from the currents where the coffin went.
    check: { field: physics, approach: patience, hard: true }
    success:
      text: >
        There is one eddy that it could have reached. You send the place to {elder}, and within the hour her
        radio speaks. The silence makes you stumble.
      goodwill: 1
      restore: true
    failure:
      text: >
        They drag the spot that you name, and find a dead dog. She beats a little harder after that.
      goodwill: -1
      alarm: 1
  - id: take
    label: Take the drum away from her.
    success:
      text: >
        She does not resist. She goes on making the movement, on the air, and follows you as before. You get
        in unheard.
      edges: [surprise]
      goodwill: -2
      because: You silenced a mourner's drum, and came in unheard.
  - id: bear
    label: Let her drum. You have earned it.
    success:
      text: >
        You go in to battle at the pace of a child's funeral, announced. Those of her people who see it think
        that it is a beginning.
      goodwill: 1
      alarm: 2
improvised:
  hard: true
  success:
    text: She stops at the edge of the enemy's hearing, and sits down. She will wait for you here.
    alarm: -1
  failure:
    text: She comes closer, for the first time, and walks in step with you right up to the wire.
    alarm: 1
