title: The timetable
slot: approach
when:
  conflicts: [siege]
  act: 1
text: >
  A man comes on a ranging frequency and gives his name as Renk, master gunner. "You will have noticed that I
  am punctual," he says. "It has taken four hundred days to get that city into its cellars before I fire. My
  superiors think I am merely dull. At one o'clock my spotters go to lunch, and you are planning to use that.
  If you do, there will be an inquiry, and then there will be somebody imaginative."
options:
  - id: keep
    label: Leave the lunch hour alone.
    success:
      text: >
        You go at ten past two, in full view. Back in the capital, the schools come up from their cellars at
        the usual time.
      goodwill: 1
      alarm: 1
      remember:
        flag: timetable-kept
        text: You let a good chance go so that Master Gunner Renk could stay punctual.
  - id: use
    label: Thank him for confirming it, and go at one.
    success:
      text: >
        Every spotting post is empty. Renk stays on the channel a little longer, breathing through his nose,
        and then signs off correctly.
      edges: [surprise, forward]
      because: You moved while the Host's spotters were at lunch.
      remember:
        flag: timetable-used
        text: You attacked in Renk's lunch hour, after he had asked you not to.
  - id: fault
    label: Work out a gap that he can blame on his instruments.
    check: { field: physics, approach: reason, hard: true, items: [scope] }
    success:
      text: >
        His rangefinders drift as they warm. You read him the figures, and he says that he has been
        complaining about it for months.
      edges: [forward]
      because: You crossed while the Host's rangefinders were warming up.
      remember:
        flag: timetable-kept
        text: You found a way past Master Gunner Renk that left his timetable standing.
    failure:
      text: >
        You drop a decimal. Renk has you in perfect focus with a colonel at his elbow, and apologises before
        he fires.
      damage: 3
      alarm: 1
    critical:
      text: He files the fault so thoroughly that a whole gun is sent away for testing.
      edges: [forward, sabotaged]
      because: Renk has had a perfectly good gun stripped for inspection.
      remember:
        flag: timetable-kept
        text: You found a way past Master Gunner Renk that left his timetable standing.
  - id: pay
    label: Ask when his crews were last paid.
    needs: { background: mercenary }
    success:
      text: >
        Three years ago, in the spring. You know what unpaid sentries sell first, and by noon you have bought
        the picket list.
      edges: [marked]
      because: An unpaid sentry of the Host sold you the picket list.
improvised:
  hard: true
  success:
    text: You get by without touching the timetable. At two exactly, the guns resume.
    alarm: -1
  failure:
    text: The spotters are called back from their soup. Renk's evening salvo is nine minutes early.
    alarm: 1
    goodwill: -1
