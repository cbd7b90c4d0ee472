title: Accounts outstanding
slot: approach
weight: 6
when:
  flags: [toll-boy-shamed]
  biomes: [city, trenches, marsh, badlands]
text: >
  The checkpoint has sandbags, a searchlight and six grown soldiers, and they all look to the deckchair for
  orders. {Enemy} has promoted him. The cap rests on his ears. He finds the page without hurrying, and reads
  out the callsign, correctly. "Two days I was on that roof," he says. "People came to look. My mum had to
  throw me sandwiches." There is no flare pistol now. He has a field telephone.
options:
  - id: apologise
    label: Apologise, in front of his men.
    check: { field: etiquette, speciality: military, approach: empathy, hard: true }
    success:
      text: >
        You do it by his rank, at attention. His ears go red. He rules a line through the page, and mentions
        which road he will not be watching.
      goodwill: 1
      edges: [forward]
      because: The toll boy has closed your account and opened a road.
      remember:
        flag: toll-boy-settled
        text: You apologised to the toll boy in front of his soldiers.
    failure:
      text: >
        One of the soldiers sniggers, and that settles it. He cranks the telephone with tears of rage in his
        eyes.
      edges: [reinforced]
      because: The toll boy has called in everyone he can think of.
    critical:
      text: >
        He hears you out, then asks in a low voice whether your side has any openings in accounts. He brings
        the ledger with him.
      goodwill: 1
      edges: [marked]
      because: The toll boy has changed employers, and brought the books.
      bond: { id: toll-boy, name: The toll boy, fields: [information-systems, persuasion] }
      remember:
        flag: toll-boy-settled
        text: You apologised to the toll boy, and he came to keep your books.
  - id: pay
    label: Ask for the bill.
    success:
      text: >
        It is itemised: the crossing, the pistol, the hire of a ladder, distress. He takes it in spare parts.
        The telephone stays on its hook, and he gives you a receipt.
      repairs: -1
      alarm: -1
      goodwill: 1
  - id: wire
    label: Keep him reading while you cut the telephone wire.
    check: { field: electronics, approach: guile, hard: true, items: [personal-drone] }
    success:
      text: >
        The charges run to four pages. At the end he lifts the receiver, says "Now," and goes on saying it as
        you walk past.
      edges: [surprise]
      because: The toll boy's warning went down a cut wire.
    failure:
      text: >
        You cut the wire that he left out for you to find. He has had a good deal of time to think about this.
      edges: [ambushed]
      because: The toll boy planned this for two days on a roof.
  - id: again
    label: Look for a higher roof.
    needs: { trait: choleric }
    success:
      text: >
        There is a water tower. The soldiers do nothing to stop you, and one holds his cap. By evening the
        story is all over {planet}, and you are not its hero.
      goodwill: -2
      edges: [surprise, thinned]
      because: Part of their force has gone to find a very long ladder.
improvised:
  hard: true
  success:
    text: >
      He looks at the page for some time. "Paid in part," he says, writing, and nods to the men on the
      barrier.
    alarm: -1
  failure:
    text: >
      He lets you finish. Then he lifts the receiver and spells your callsign to the operator, letter by
      letter.
    alarm: 2
