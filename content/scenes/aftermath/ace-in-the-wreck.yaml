title: The ace in the wreck
slot: aftermath
when:
  facts: [rival-at-mercy]
text: >
  The {rivalmech} lies on its back with one leg still trying to walk. {rival} has got the canopy half open
  and no further. There is a child's drawing taped over the damage panel, so that the warning lights shine
  through the crayon. "I had that turned off anyway," {rival} says, following your eye. A sidearm lies on the
  sill between you, a little nearer to your hand. "Well? I'd like to know before the cramp sets in."
options:
  - id: shoot
    label: End it here. Too many have died of that machine.
    success:
      text: >
        It is quick. The leg goes on walking for some minutes afterwards. By nightfall both armies know how it
        was done, and neither cheers.
      rival: kill
      goodwill: -1
      front: -1
  - id: lever
    label: Lever the canopy open and walk away.
    success:
      text: >
        {rival} climbs out, peels the drawing off the panel and folds it small. "This changes nothing on the
        field," {rival.they} {rival.says/say}, and has to say it twice.
      rival: spare
      goodwill: 1
  - id: ask
    label: Ask why nobody is coming to fetch their best pilot.
    check: { field: persuasion, speciality: ideological, approach: empathy, opposed: 2 }
    success:
      text: >
        You both listen to the rescue channel. It is discussing the salvage value of the {rivalmech}. After a
        while {rival} reaches up and changes the frequency to yours.
      rival: turn
    failure:
      text: >
        "They are," says {rival}. "I only had to keep you talking." The first smoke round lands behind you, and
        when it clears the seat is empty.
      edges: [rushed]
      because: "{rival} heard more of your plans than you meant to tell."
improvised:
  hard: true
  success:
    text: '{rival} studies you for a long moment, then limps away unarmed. "I owe you one. I hate that."'
    rival: spare
    goodwill: 1
  failure:
    text: The seat fires, canopy and all. A parachute opens a long way off, among people who look up and point.
    goodwill: -1
