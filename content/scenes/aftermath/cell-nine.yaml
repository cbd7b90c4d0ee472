title: Cell nine
slot: aftermath
mood: quiet
when:
  facts: [won]
text: >
  You have opened all the cells at {place}, and eight people have run out. The ninth is sitting on his bunk
  with his hands on his knees. He has been here since before this war, under one government or another, and
  the file that said why has been lost. He has swept the floor. He says that he is much obliged, but that it
  is nearly time for the count, and would you mind shutting the door.
options:
  - id: sit
    label: Sit in the corridor and talk about outside.
    check: { field: persuasion, speciality: charisma, approach: patience, hard: true, items: [extra-rations] }
    success:
      text: >
        He asks if there are still oranges. It takes three hours to get him to the threshold, and he crosses
        it holding your sleeve.
      goodwill: 1
      restore: true
    failure:
      text: >
        You mention the year. He had it six lower. He gets under the blanket, and the medics have to carry him
        out past everybody.
      goodwill: -1
    critical:
      text: >
        He comes out, and turns out to have a sister. He has also listened to the guardroom through a pipe for
        years, and forgets nothing.
      goodwill: 1
      edges: [marked]
      because: The man from cell nine had overheard everything.
  - id: count
    label: Call the count, and then call a work party.
    needs: { background: penal-colonist }
    success:
      text: >
        Nobody can walk out into nothing; you could not. You give him a number, a broom and an outside detail,
        with no time of return. On the way he shows you the tunnel that he never used.
      goodwill: 1
      edges: [forward]
      because: You are using a route that a prisoner planned for twenty years.
  - id: lock
    label: Take the lock off, and put it on the inside.
    check: { field: mechanics, approach: empathy, items: [handheld-printer] }
    success:
      text: >
        He tries it several times. Then he asks you to leave, and when you knock, he says that he will see if
        he is in.
      goodwill: 1
    failure:
      text: >
        The door has a dead man's bolt, and drops. It takes all night and a cutting crew to get you both out.
      edges: [rushed]
      because: You are a night behind, having been locked in a cell.
  - id: carry
    label: Carry him out. The engineers want the building.
    success:
      text: >
        He weighs nothing and does not struggle. The block is pulled down for its steel, and he stands where
        his cell was until dark.
      goodwill: -1
      edges: [dug-in]
      because: The engineers have made you some cover out of cell doors.
improvised:
  hard: true
  success:
    text: He agrees to try it for an afternoon, and takes his cup.
    goodwill: 1
  failure:
    text: >
      He pulls the door to, himself. You hear him say "One," and answer it.
    goodwill: -1
