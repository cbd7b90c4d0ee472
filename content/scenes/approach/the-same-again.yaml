title: The same again
slot: approach
when:
  facts: [rival-beaten]
text: >
  You come on a practice ground that is not on the map. Oil drums have been set out in it, and after a moment
  you know the pattern: it is your last fight with {rival}, to the metre. The drum that stands for you has
  your markings, carefully done. The tracks of the {rivalmech} go through the same four moves, hundreds of
  times, worn as deep as a gutter. Then there is one set that does something else. A mechanic is asleep
  against the end drum.
options:
  - id: tracks
    label: Work out what the new move is.
    check: { field: survival, approach: reason, hard: true, items: [personal-drone] }
    success:
      text: >
        It is very good, and the whole company has been taught to support it. You spend ten minutes agreeing
        on where not to stand.
      edges: [dug-in]
      because: You found the ace's practice ground, and know where the blow is meant to fall.
    failure:
      text: You walk it through in your own mech, and find that it ends on a live practice mine.
      damage: 4
      alarm: 1
    critical:
      text: >
        The move leaves their heaviest gun unguarded for three seconds. You can hardly believe that {rival}
        has missed it, but {rival} has been looking only at you.
      edges: [dug-in, sabotaged]
      because: The enemy's new drill leaves a gun unguarded, and you knew when.
  - id: wake
    label: Wake the mechanic, kindly.
    check:
      { field: persuasion, speciality: professional, approach: empathy, opposed: 0, items: [extra-rations] }
    success:
      text: >
        She has been resetting drums for six nights. {rival} does not eat, she says, and talks to yours. She
        tells you the company's dispositions in the hope that it will all be over.
      edges: [marked]
      because: An exhausted mechanic told you where everybody stands.
    failure:
      text: She opens her eyes, sees the drum come to life, and screams.
      alarm: 1
  - id: shift
    label: Move every drum two metres to the left.
    success:
      text: >
        You put them back with great care, dust and all. It takes an hour. Whatever they practise tonight,
        they will be perfect at missing you.
      edges: [surprise, rushed]
      because: The enemy has drilled against drums that you took an hour to move.
  - id: note
    label: Chalk "Get some sleep" on your drum.
    success:
      text: >
        It is meant well, mostly. The squad laughs for the first time today, and by noon the enemy has doubled
        its patrols.
      restore: true
      alarm: 1
improvised:
  hard: true
  success:
    text: >
      You leave knowing more about your own habits than you care to, and resolve to drop two of them.
    edges: [time]
    because: The ace's study of you has shown you where you waste time.
  failure:
    text: The mechanic wakes, lies still until you have gone, and notes which way.
    edges: [reinforced]
    because: A mechanic saw you pass the practice ground.
