title: Behind the wall
slot: interlude
weight: 2
mood: twist
when:
  facts: [rubble]
text: >
  Your own gunfire has opened a room that is on no plan. It holds racks of paper, sealed in foil, under the
  stamp of the first survey of {planet}. The top bundle is a register of who was promised what. You read one
  page, and it does not agree with anything that {patron} has told you, nor with what {enemy} claims. Most of
  it seems to belong to {locals}. What is left of the ceiling is coming down a piece at a time.
options:
  - id: choose
    label: Find the one volume that would stand up in court.
    check: { field: history, approach: reason, hard: true, dangerous: true }
    success:
      text: >
        You pass over the handsome ones and take the surveyor's stained day book, with the witnesses'
        thumbprints. The room closes behind you like a mouth.
      goodwill: 1
      asset: { id: first-survey, name: The first survey's day book, fields: [history, persuasion] }
    failure:
      text: >
        You are still comparing two signatures when the beam lets go. They pull you out by the ankles, holding
        half an index.
      edges: [rushed]
      because: You had to be dug out of an archive.
    critical:
      text: >
        You find the charter itself, and send a picture of it to every channel. Within the hour, some of the
        enemy's local recruits have learned whose land they are guarding.
      goodwill: 1
      edges: [thinned]
      because: One of their pilots has read the old charter and gone home.
      asset: { id: first-survey, name: The first survey's day book, fields: [history, persuasion] }
  - id: prop
    label: Hold up the ceiling while the racks are cleared.
    check: { mech: hull, difficulty: 1 }
    success:
      text: >
        It takes forty trips. {elder} sends people with sledges, who handle the bundles like eggs. Your
        shoulders will never be quite level again.
      goodwill: 2
      damage: 2
      remember:
        flag: register-saved
        text: You saved the first survey's register, and the lawsuits began.
    failure:
      text: You hold it for six trips. The families from A to D will be able to prove their claims.
      damage: 4
  - id: plans
    label: Leave the deeds, and look for the drawings.
    check: { field: engineering, approach: haste, hard: true, items: [personal-drone] }
    success:
      text: >
        The surveyors drew every duct and footing in {place}. One of them is large enough for a mech, and was
        forgotten along with the rest.
      edges: [forward]
      because: The first survey showed a way in that everyone had forgotten.
    failure:
      text: >
        The passage on the drawing was proposed, costed and never built. You learn this at the far end of the
        part that was.
      edges: [rushed]
      because: An old drawing led you into a dead end.
  - id: report
    label: Ask {contact} what should be done with it.
    success:
      text: >
        {contact} goes away to ask, and a different voice comes back. It says that the structure is unsafe and
        should be brought down. A supply drone arrives unusually soon.
      repairs: 2
      goodwill: -1
      remember:
        flag: register-buried
        text: You buried the first survey's register because your patron asked.
improvised:
  hard: true
  success:
    text: >
      You get an armful out before the roof settles. {elder}, sent a page, asks you to read one of the names
      again.
    goodwill: 1
  failure:
    text: >
      The racks go over one after another, and take the outer wall with them. It can be felt a long way off.
    alarm: 1
