title: Keeping pace
slot: interlude
when:
  facts: [retreated]
text: >
  Since you broke off, there has been one contact behind you. It stops when you stop. It is a light scout, too
  small to fight you and too quick to catch, and every few minutes it sends a short burst to something larger.
  Now it opens a channel. "No hard feelings," says a man's voice, round a mouthful of something. "I'm paid by
  the hour. Go on, I'll follow."
options:
  - id: ambush
    label: Drop off on foot and wait for him to pass.
    check:
      field: infiltration
      speciality: marksmanship
      approach: patience
      hard: true
      dangerous: true
      items: [camo-cloth, scope]
    success:
      text: >
        He steps almost over you. One round through the antenna and one through the knee. "Oh, well done," he
        says, and finishes his lunch.
      alarm: -1
      edges: [surprise]
      because: They lost track of you when their scout went silent.
    failure:
      text: >
        He watches gaits for a living, and has noticed that one mech is walking light. The muzzle comes to
        rest on your back.
      capture: true
  - id: hire
    label: Ask what the hourly rate is.
    check:
      field: persuasion
      speciality: professional
      approach: bargaining
      hard: true
      items: [extra-rations]
    success:
      text: >
        He sees no conflict in drawing two wages. He goes on reporting you faithfully, two kilometres east of
        where you are.
      edges: [thinned]
      because: Their scout has sent one machine after a squad that is not there.
    failure:
      text: >
        "Couldn't possibly," he says. "Reputation." He has kept you talking, and standing still, for six
        minutes.
      edges: [reinforced]
      because: The scout's friends have caught up.
  - id: mine
    label: Ask the mine if it would like one last job.
    needs: { asset: retired-mine }
    success:
      text: >
        You set it down in your tracks. "Good day," you hear it begin. "Please remain where you are." When you
        collect it later, he is still on hold.
      alarm: -2
      edges: [surprise]
      because: Their scout is being kept on hold by a mine.
  - id: outrun
    label: Run until he cannot keep up.
    check: { mech: engineering, difficulty: 1 }
    success:
      text: >
        It takes an hour at the red line. His remarks grow shorter, then fainter. You circle round and come at
        them from a new side.
      edges: [forward]
      because: You outran their scout and doubled back.
    failure:
      text: Your heat sinks give out before his do. "Take your time," he says, while you stand there venting.
      damage: 3
      alarm: 1
  - id: flee
    label: Show the others how running away is really done.
    needs: { trait: cowardly }
    success:
      text: >
        You have had the route picked out since before the battle. It involves two ducts and the jettisoning
        of everything heavy. He never sees you again.
      alarm: -2
      repairs: -1
improvised:
  hard: true
  success:
    text: >
      "Hello?" says the voice, some way off. "Oh, that's embarrassing." The bursts stop, since he has nothing
      to put in them.
    alarm: -1
  failure:
    text: >
      "Seen that one," he says. Another burst goes out, and this time something answers it from close by.
    edges: [reinforced]
    because: The scout's friends have caught up.
