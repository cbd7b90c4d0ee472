title: Rolling
slot: approach
text: >
  A camera drone has been following you for a mile, and now its owner catches up, in a hard suit with PRESS on
  it in tape. Caspar Quill has nine million subscribers and no permit. "Don't mind me," he says. "Could you
  come round that corner again, but wearier?" He was with {enemy} all last week. He is broadcasting on a
  ten-minute delay, or believes he is.
options:
  - id: interview
    label: Give him an interview worth nine million people.
    check: { field: pop-culture, approach: charm, hard: true, items: [reactive-makeup, sound-system] }
    success:
      text: >
        You talk about the people who live here, and get their names right. Quill is so pleased that he agrees
        to hold it until the shooting starts.
      goodwill: 1
      remember:
        flag: on-the-air
        text: Caspar Quill made the squad famous.
    failure:
      text: >
        You say something about {locals} that is much worse with its second half cut off. The delay turns out
        to be ten seconds.
      goodwill: -1
      alarm: 1
    critical:
      text: >
        You say one plain, true thing, and Quill lowers the camera. It will be on walls by morning. He gives
        you last week's footage, and his private number.
      goodwill: 1
      edges: [marked]
      because: Quill's footage shows their machines from every side.
      bond: { id: caspar-quill, name: "Caspar Quill, correspondent", fields: [pop-culture, persuasion] }
      remember:
        flag: on-the-air
        text: Something you said to Caspar Quill was painted on walls across {planet}.
  - id: stage
    label: Stage an advance for him, in the wrong direction.
    check: { field: infiltration, speciality: deception, approach: guile, hard: true }
    success:
      text: >
        You do three takes. The enemy subscribes, like everybody else, and sends a machine off to meet you
        while you double back.
      edges: [thinned]
      because: They saw you on the news, heading somewhere else.
      remember:
        flag: on-the-air
        text: You used Caspar Quill's broadcast to lie to the enemy.
    failure:
      text: >
        Quill, a professional, adds a caption explaining that this is a feint, with a map of the likely real
        route.
      edges: [ambushed]
      because: Your route was on the news.
  - id: footage
    label: Ask to admire last week's footage.
    check: { field: perception, approach: patience, hard: true }
    success:
      text: It is mostly Quill. But behind his left ear, for six frames, you can see their whole motor pool.
      edges: [marked]
      because: You studied their machines over a reporter's shoulder.
    failure:
      text: You sit through two hours of it, with commentary, and learn a good deal about his divorce.
      edges: [rushed]
      because: A reporter showed you all of his footage.
  - id: swat
    label: Close your hand on the drone.
    success:
      text: >
        It crunches. Nobody will see you coming now. Quill produces a pencil, and asks with great courtesy who
        gave the order.
      alarm: -1
      goodwill: -1
improvised:
  hard: true
  success:
    text: >
      "Oh, that's good," Quill breathes. "That's the opening." He stays behind to edit, and you come out of it
      rather well.
    goodwill: 1
    remember:
      flag: on-the-air
      text: Caspar Quill made the squad famous.
  failure:
    text: >
      Quill gets all of it. So, a few seconds afterwards, does every subscriber in the enemy's signals
      section.
    alarm: 1
