title: The night round
slot: approach
party: pair
text: >
  You have gone ahead on foot to open a freight door, and been caught by the watchman. He is seventy, and has
  a torch. He has worked here under three owners and {enemy}, none of whom has told him to stop. Every quarter
  of an hour he turns his key in a clock, and if he misses one, a bell rings in the guardroom. "I'll have to
  put you in the book," he says. The next clock is in two minutes.
options:
  - id: walk
    label: Walk the round with him, and talk.
    check:
      { field: persuasion, speciality: professional, approach: patience, hard: true, items: [extra-rations] }
    success:
      text: >
        No one has ever come with him before. By the ninth clock he has shown you the freight door, and put
        you down as a draught.
      edges: [forward]
      alarm: -1
      because: The watchman let you in by the freight door.
    failure:
      text: >
        He enjoys it very much, and puts you in the book at the end, with the times. The book is read hourly.
      alarm: 1
    critical:
      text: He has a key to everything, including one or two things with triggers.
      edges: [forward, sabotaged]
      because: The watchman's keys opened more than doors.
  - id: trade
    label: Ask which clock he does twice, to get his nap.
    needs: { background: security }
    success:
      text: >
        He colours. It is number six, with a bit of wire. You used a hairpin yourself. As a colleague, you are
        told when the guardroom sleeps.
      edges: [surprise]
      alarm: -1
      because: The watchman told you when the guardroom sleeps.
  - id: key
    label: Take his key and run the round yourself.
    check: { field: athletics, approach: haste, hard: true, items: [mag-clamps] }
    success:
      text: >
        It includes two ladders and a gantry. You do it four times while the mechs come through, and return
        the key with new respect.
      edges: [forward]
      because: You kept the watchman's clocks turning while the squad came in.
    failure:
      text: You cannot find number six. The bell is very loud.
      alarm: 2
  - id: sign
    label: Sign the book.
    success:
      text: >
        Under Purpose of Visit you put "attack". He gives you each a badge. The guardroom will read it within
        the hour, but until then every door opens.
      edges: [forward]
      alarm: 1
      because: You have visitors' badges.
improvised:
  hard: true
  success:
    text: He looks at his watch, and decides that he cannot be late for the clock on your account.
    alarm: -1
  failure:
    text: He sits down on a crate, folds his arms, and lets the two minutes run out.
    alarm: 1
