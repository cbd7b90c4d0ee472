title: The book of names
slot: aftermath
when:
  conflicts: [cordon]
  act: 3
text: >
  The yellow flags have reached the Fellowship's reading room, and you pass it on the way home with the flame
  crew already unrolling its hose. Inside are the books of the dead: eighty thousand names, in ink, in the
  only copy. Paper may not leave a condemned district. The registrar, Mr Oyelowo, has gone blind this week and
  will not leave either. He is running a finger along the spines, counting them.
options:
  - id: birch
    label: Let Corporal Birch speak to his old crew.
    needs: { flag: burner-hidden }
    success:
      text: >
        They burned him, as far as they knew. He takes off his mask and shows them two clear eyes. One by one
        they shut their valves.
      front: -1
      goodwill: 1
  - id: boil
    label: Send for Zuleika Tam and her coppers.
    needs: { flag: laundress-freed }
    success:
      text: >
        Steamed linen is exempt, and the books are rag paper. She takes them out under the sergeant's nose as
        washing, with Mr Oyelowo on top.
      goodwill: 2
  - id: gap
    label: Drop the houses either side to make a firebreak.
    check: { field: demolition, approach: haste, hard: true, dangerous: true, items: [defilade] }
    success:
      text: >
        Both terraces sit down in their own cellars. The fire goes by on either hand, and the books are only
        warmed.
      goodwill: 2
    failure:
      text: >
        The second charge is late. You come out through the smoke with Mr Oyelowo and the letters A to D.
      goodwill: -1
    critical:
      text: The rubble saves the library and blocks the only road that will bear a fuel tanker.
      goodwill: 2
      edges: [sabotaged]
      because: The Command's fuel tankers are stuck behind your firebreak.
  - id: read
    label: Read them out on an open channel, as many as you can.
    success:
      text: >
        The squad takes a shelf each. All over the cordon, people with pencils take them down. You save about
        a third, and the Command has hours to study your machines.
      goodwill: 2
      edges: [ambushed]
      because: The Command studied you at leisure while you read out the dead.
improvised:
  hard: true
  success:
    text: >
      The crew agrees to start at the other end of the street. It is enough for a handcart and four trips.
    goodwill: 1
  failure:
    text: You get Mr Oyelowo out. He asks what the smell is, though he knows.
    goodwill: -1
