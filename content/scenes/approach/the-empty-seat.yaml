title: The empty seat
slot: approach
mood: quiet
when:
  facts: [rival-dead]
text: >
  They have set up what is left of the {rivalmech} beside their supply route, and every enemy pilot who passes
  touches its foot. The paint there is worn to silver. Tins of peaches have been left, and notes asking for
  luck. An old fitter is sitting on the other foot, unarmed, and knows you at once. "I strapped {rival} in for
  twelve years," he says. "They tell me it was glorious. You were there. I'd like to hear it from a person who
  was looking."
options:
  - id: tell
    label: Tell him how it really went.
    check: { field: persuasion, speciality: diplomacy, approach: empathy, hard: true }
    success:
      text: >
        He asks about the left actuator, and you can say truthfully that it held. He had thought that it was
        his fault. He sees nobody go by, all evening.
      alarm: -1
      restore: true
    failure:
      text: >
        You mention a stiffness on the left. He had meant to change that part. He is making such a noise that
        the picket comes to see.
      alarm: 1
    critical:
      text: >
        He weeps, and then says that he is tired of sending them out. There is a gun ahead that he has
        serviced, and he goes off to service it again.
      edges: [sabotaged]
      restore: true
      because: An old fitter has made his first mistake, on purpose.
  - id: notes
    label: Read the notes that the pilots have left.
    check: { field: information-systems, approach: patience, hard: true }
    success:
      text: They give names, machines and where each expects to be today. Most ask not to meet you.
      edges: [marked]
      because: The enemy left their positions in notes to a dead ace.
    failure:
      text: >
        You are halfway through one from a child when the next worshipper comes round the corner, in a mech.
      damage: 3
      alarm: 1
  - id: voice
    label: Wire its speaker, and have it tell them to go home.
    success:
      text: >
        The fitter watches you do it, and spits. At dusk the dead machine speaks, and a pilot runs and does
        not stop. It is thought a low trick even by your friends.
      edges: [thinned, surprise]
      goodwill: -2
      because: The dead ace's machine has been speaking, and they are unnerved.
  - id: touch
    label: Touch the foot, and leave a tin.
    success:
      text: >
        It has to be beans. He moves the peaches along to make room, and you stay longer than you can afford.
        The story gets about on both sides.
      goodwill: 1
      edges: [rushed]
      because: You stopped to pay your respects to the ace.
improvised:
  hard: true
  success:
    text: >
      The fitter nods for some time. Then he tells you when the next patrol is due, as he would tell any pilot.
    edges: [time]
    because: The ace's old fitter told you when the road would be clear.
  failure:
    text: He gets up stiffly and begins beating on the wreck with a spanner, to bring the others.
    alarm: 1
