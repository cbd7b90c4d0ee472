title: The wingman
slot: aftermath
when:
  facts: [rival-at-mercy]
text: >
  {rival} is lying beside the {rivalmech} with a broken hip, and an enemy cadet is standing over {rival.them}
  with a pistol. The cadet is about seventeen, and is pointing it at your mech. "Put it down, Wick," says
  {rival}. "No, Captain." "That's an order." "Yes, Captain." It stays where it is. {rival} looks up at you,
  grey in the face. "I have trained fourteen of these, and this is the one left. Whatever you're going to do,
  do it so that Wick goes home."
options:
  - id: both
    label: Offer a place for two, on a side that wastes fewer.
    check: { field: persuasion, speciality: ideological, approach: conviction, opposed: 2 }
    success:
      text: >
        {rival} asks how many pilots you have buried, and you give the true figure. There is a pause for
        arithmetic. "Wick," says {rival}, "we are being transferred."
      rival: turn
    failure:
      text: >
        Wick takes it for an insult and empties the pistol at your lenses. By the time they are cleared, the
        cadet has dragged {rival} on to a passing carrier.
      edges: [ambushed]
      because: Your lenses are still starred from a cadet's pistol.
    critical:
      text: "{rival} agrees, and Wick, it turns out, is the one who keeps the company's map."
      rival: turn
      edges: [marked]
      because: The ace's cadet brought the map along.
  - id: hip
    label: Climb down with your hands open, and set the hip.
    check: { field: medicine, approach: empathy, hard: true, dangerous: true, items: [medi-gel] }
    success:
      text: >
        You need Wick to hold the leg, and that takes both hands. Afterwards you lend them a stretcher.
        {rival} promises to return it, and does.
      rival: spare
      goodwill: 1
    failure:
      text: >
        {rival} cries out, and Wick fires. It is the cadet's first time, and they have both gone before you
        can say that you will live.
      edges: [rushed]
      because: A pistol wound kept the squad waiting on the surgeon.
  - id: go
    label: Tell Wick to take the Captain home.
    success:
      text: >
        It takes the cadet a long while, with a sheet of armor for a sledge. {Patron} has it on film, and
        withholds your next supplies.
      rival: spare
      edges: [rushed]
      because: Your supplies were held back for letting the ace go.
  - id: send
    label: Send Wick to fetch a medic. Then finish it.
    success:
      text: >
        {rival} understands, and makes it an order that can be obeyed. "Thank you," {rival.they}
        {rival.says/say}, when the running has faded. Wick will have heard the shot.
      rival: kill
      front: -1
      edges: [reinforced]
      because: A cadet named Wick has volunteered for every fight that you are in.
improvised:
  hard: true
  success:
    text: >
      The pistol sinks. {rival} salutes you from flat on the ground, and is hauled away by the collar,
      swearing.
    rival: spare
  failure:
    text: >
      Wick throws a smoke grenade, correctly, just as taught. You hear {rival} say, "Oh, well done."
    goodwill: -1
