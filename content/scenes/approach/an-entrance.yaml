title: An entrance
slot: approach
mood: twist
when:
  arc: { voice: showboat, step: 1 }
text: >
  The crates that you have been carrying for {mate} turn out to hold fireworks. There is also a hired camera
  on a timer, and a banner. It will all go off in six minutes, over the enemy, as {mate} steps into view. "The
  outer relays only carry a story if it's got pictures," {mate} says. "She went to the outer relays. My
  mother. When I was seven." A pause. "That's just background. Which is my better side?"
options:
  - id: aim
    label: Point the fireworks at something useful.
    check: { field: demolition, approach: haste, hard: true }
    success:
      text: >
        Four hundred gold chrysanthemums burst at the height of the enemy's sensors. {mate} strolls out of the
        glare with arms spread. It is carried on two relays.
      edges: [surprise]
      because: The enemy has been looking straight at a firework display.
    failure:
      text: They go off in the crate, on your back. The only usable picture is of you.
      damage: 3
      alarm: 1
    critical:
      text: >
        The finale goes down the barrel of their largest gun. The picture is carried on nine relays, and
        {mate} stays up to see whether anyone writes.
      edges: [surprise, sabotaged]
      because: A rocket meant for the cameras went down their biggest barrel.
  - id: decoy
    label: Leave the show here, and take the star elsewhere.
    check: { field: persuasion, speciality: charisma, approach: charm, opposed: 0 }
    success:
      text: >
        You argue that a great performer is always looked for before being seen. {mate} is struck by this. The
        enemy sends a machine to attack the banner.
      edges: [thinned]
      because: One enemy has gone to fight a banner.
    failure:
      text: "{mate} agrees, comes with you for five minutes, and runs back."
      edges: [scattered]
      because: One of you went back for the cameras.
  - id: go
    label: Let it go ahead, and stand where you are put.
    success:
      text: >
        It is magnificent, and visible to every gunner in the sector. Children in the shelters will be playing
        it for weeks. {mate} has signed the banner with a childhood pet name, just in case.
      alarm: 2
      goodwill: 2
improvised:
  hard: true
  success:
    text: >
      The display is postponed, and the camera gets one still of {mate} looking into the distance. It is quite
      good.
    alarm: -1
  failure:
    text: The timer was fast. You are all beautifully lit, halfway across the open.
    alarm: 1
