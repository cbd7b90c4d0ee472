# yaml-language-server: $schema=../../../docs/schema/scenes.json
title: Prior claim
slot: approach
weight: 3
text: >
  A woman with a paint roller is waiting at the edge of {place}. Before anybody can stop her, she puts a
  yellow stripe down your mech's shin. "Salvage claim," she says. "Nothing personal. I did theirs this
  morning." Her notebook has a page for each machine, with the spot where she expects it to fall.
options:
  - id: buy
    label: Offer her first pick of the wrecks for a look at the notebook.
    check: { field: persuasion, approach: bargaining, hard: true }
    success:
      text: She has drawn every one of them to scale, and noted which joints are going.
      edges: [marked]
      because: A salvager has already measured them for the cutting torch.
    failure:
      text: She thinks it a fair offer, and radios the other side to see if they will better it.
      alarm: 1
  - id: follow
    label: Follow the drips of yellow paint back the way she came.
    check: { field: perception, approach: patience, items: [scope] }
    success:
      text: They lead through a culvert that is on nobody's map.
      edges: [forward]
      because: You came in by the salvager's culvert.
    failure:
      text: They lead to her lunch, and then to where she bought the paint.
      edges: [rushed]
      because: You lost an hour following a paint tin.
  - id: sign
    label: Sign her form.
    success:
      text: She pays a deposit in spare actuators, and tells the whole district that you are sure to lose.
      repairs: 1
      goodwill: -1
improvised:
  success:
    text: She looks at you for a while, then rubs your page out and lets you by without a word to anyone.
    alarm: -1
  failure:
    text: She watches politely, and moves your cross a good deal closer. Others were watching too.
    alarm: 1
