title: The sweepers
slot: approach
text: >
  {Enemy} clears its approaches with convicts. Twenty of them are coming towards you in a line, on their
  knees, feeling for mines with their fingertips. Each wears a collar with a green light. The overseer is
  miles away, with a map and a button. The nearest woman reaches your foot, feels it all over, and looks up.
  "Don't stop us," she says. "It goes amber if we stop. I've forty days left."
options:
  - id: collars
    label: Get the collars off, on the move.
    check: { field: demolition, approach: caution, hard: true, dangerous: true, items: [defilade] }
    success:
      text: >
        You shuffle along beside each in turn, and hang the collars on a cleaning drone. The overseer watches
        his line make excellent progress.
      goodwill: 1
      edges: [forward]
      because: Twenty freed convicts showed you the lane they had cleared.
    failure:
      text: >
        The fourth collar goes red. You get it off her and nearly far enough away. The rest of the line keeps
        crawling.
      alarm: 2
    critical:
      text: >
        All twenty come off. Their former wearers ask if they might have them, and leave them under something
        of the overseer's.
      goodwill: 1
      edges: [forward, sabotaged]
      because: The convicts cleared you a lane, and gave their collars back.
  - id: knock
    label: Ask for the news, the way it is asked inside.
    needs: { background: penal-colonist }
    success:
      text: >
        You rap it on the plating with a knuckle. Twenty heads stay down, and twenty sets of fingers tell you
        which mines they have been putting back, and under whom.
      edges: [thinned]
      because: The convicts have been moving the mines to where their guards walk.
  - id: follow
    label: Step over them, and use the lane they have made.
    success:
      text: >
        You lift your feet with great care. The lane is perfect. There are two gaps in the line, where it was
        not.
      edges: [forward]
      goodwill: -1
      because: You walked in along a lane that convicts had cleared by hand.
  - id: stamp
    label: Go ahead of them and tread on everything.
    check: { mech: hull, difficulty: 1 }
    success:
      text: >
        It is like being kicked by a long row of horses. The convicts will have a quiet day, and word of it
        gets about.
      goodwill: 2
      damage: 3
    failure:
      text: One of them was meant for something your size.
      goodwill: 1
      damage: 6
      alarm: 1
improvised:
  hard: true
  success:
    text: The line crawls on, a good deal safer, and the woman points with her chin to the way in.
    edges: [forward]
    because: A convict pointed you to the cleared lane.
  failure:
    text: Twenty lights turn amber. The overseer sends a drone to see what the matter is.
    alarm: 1
