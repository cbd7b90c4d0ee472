title: The cable
slot: base
when:
  flags: [ovens-promised]
text: >
  {contact} has found the cable by tripping over it. The order is to have it out by morning: the Regency's
  reactors are not a public utility. At the hangar door a baker waits with her sleeves rolled, holding the
  ration card that {doer} signed. She does not wave it about. Behind her the night's dough has already been set
  to rise, in forty tins, a bath and the drawer of a filing cabinet.
options:
  - id: main
    label: Find the ward a live main of its own, under the shelling.
    check: { field: electronics, approach: daring, hard: true, dangerous: true }
    success:
      text: The old tram feeder still bites. When the ovens tick into life she tears the card across and feeds it to the first one.
      settle: ovens-promised
      goodwill: 1
    failure:
      text: You find the main with your elbow. When you can see again the cable is gone, and so is she, with the card.
      goodwill: -1
  - id: defy
    label: Tell {contact} that the cable stays.
    success:
      text: '"Then it comes out of your maintenance hours," {contact} says, stepping over it. The baker hands back your card, floury and paid.'
      settle: ovens-promised
      edges: [ambushed]
      because: You kept your word to Ward Six, and your machines missed their service.
  - id: unplug
    label: Pull it out yourself.
    success:
      text: She watches you coil it. Then she puts the card back in her apron, carefully, as something that is still owed.
      goodwill: -2
      edges: [time]
      because: With the ovens unplugged, your reactors are fresh.
improvised:
  hard: true
  success:
    text: By morning there is no cable for anyone to object to, and there is bread. She leaves the card under a loaf.
    settle: ovens-promised
  failure:
    text: The provosts come with bolt cutters. The dough goes on rising all day, over the sides of the bath.
    goodwill: -1
