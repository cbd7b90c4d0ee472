title: A likeness
slot: interlude
mood: twist
when:
  feeling: hate
text: >
  The prisoner is a signaller, left behind with a turned ankle, and he has done nothing at all. It is only
  that he has the voice of {about}. It is the same lift at the end of a sentence, the same small click before
  a hard word. You were sent to ask him three questions. He has just asked for some water, in that voice, and
  you notice that you have shut the door and that the water is behind you.
options:
  - id: questions
    label: Ask the three questions, and only those.
    check: { field: intimidation, approach: patience, hard: true }
    success:
      text: >
        You keep your hands flat on the table. He can see what it is costing you, and it frightens him more
        than shouting would. He answers four.
      edges: [marked]
      because: A prisoner answered more than he was asked.
    failure:
      text: >
        At the second answer he does the click. The others get the door open in time, but the guard is from
        {locals}, and saw.
      goodwill: -2
    critical:
      text: >
        He answers everything, and then asks who it is that you keep looking at. You tell him. He says that he
        has a sergeant like that, and where the sergeant will be.
      edges: [marked, thinned]
      because: A prisoner gave up his sergeant with real pleasure.
  - id: write
    label: Have him write his answers, and check them.
    check: { field: information-systems, approach: caution, hard: true }
    success:
      text: >
        On paper he is a stranger who cannot spell. Two of his three answers agree with the map, and one shows
        a way round.
      edges: [forward]
      because: A prisoner drew you the way in.
    failure:
      text: With time to think, he composes a very good lie.
      edges: [ambushed]
      because: A prisoner's written directions led you straight on to their guns.
  - id: speech
    label: Make him sit there while you say it all.
    success:
      text: >
        He takes the whole speech meant for {about}, blinking, and at the end he says that he is sorry. It is
        horrible how much good it does you. He will tell the story for years.
      restore: true
      goodwill: -1
  - id: water
    label: Give him the water, and leave.
    success:
      text: >
        You stand outside until your pulse comes down. The questions go unasked, but the guard has seen your
        face, and what you did about it.
      goodwill: 1
      edges: [reinforced]
      because: Nobody asked the prisoner about their reserves.
improvised:
  hard: true
  success:
    text: >
      He clears his throat, and it was only dust. His own voice is quite different, and willing to talk.
    alarm: -1
  failure:
    text: You have to go and hit a wall. When you come back he has hopped away.
    alarm: 1
