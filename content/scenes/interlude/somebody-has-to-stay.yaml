title: The back door
slot: interlude
when:
  facts: [lost]
text: >
  The pursuit is ten minutes behind, and there is one narrow place where a gun could hold it. There is a gun,
  too, and a militia sergeant called Oona Petrakis, who has sent her crew on and is laying out shells in a
  row. She has a bad hip and a flask. "I can't keep up anyway," she says. "Don't make a thing of it." She has
  taken off her wedding ring and put it where you will see it.
options:
  - id: ring
    label: Take the ring, and go.
    success:
      text: >
        You hear the gun for twenty-five minutes, at a steady rate. It is time enough to mend things and
        choose your next position.
      repairs: 1
      edges: [dug-in]
      goodwill: -1
      because: Sergeant Petrakis bought you time to dig in.
  - id: rig
    label: Rig the gun to fire by itself.
    check: { field: mechanics, approach: haste, hard: true, items: [gloo-gun] }
    success:
      text: >
        A wiper motor and some string. She rides out on your shoulder, criticising its aim, and puts the ring
        back on when she thinks that you are not looking.
      goodwill: 1
      edges: [time]
      because: The pursuit is being held up by a wiper motor.
    failure:
      text: It fires once and falls over. You get her away, with the pursuit in sight.
      alarm: 1
      damage: 2
    critical:
      text: By pure chance, it hits something. She claims it.
      goodwill: 1
      edges: [time, thinned]
      because: An unmanned gun held up the pursuit, and got one.
  - id: corridor
    label: Show her how a corridor is given up.
    needs: { background: marine }
    success:
      text: >
        Two rounds, fall back, two rounds, and never the same corner. You carry the gun and she fires it. They
        stop following after the third corner.
      edges: [thinned]
      goodwill: 1
      because: You and Sergeant Petrakis made the pursuit pay for every corner.
  - id: stay
    label: Send her on, and hold the place yourself.
    check: { mech: hull, difficulty: 1 }
    success:
      text: You fill it like a cork until she is well away. She is furious.
      goodwill: 2
      damage: 3
    failure:
      text: They have brought something for corks. You get out backwards, in pieces.
      goodwill: 1
      damage: 6
improvised:
  hard: true
  success:
    text: The narrow place is blocked, and there is no one behind it.
    edges: [time]
    because: The pursuit has had to go round.
  failure:
    text: She lets you think that she is coming. You are a mile off when the gun starts.
    goodwill: -1
