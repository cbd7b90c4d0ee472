title: The toll
slot: approach
weight: 2
when:
  biomes: [city, marsh, badlands, trenches]
text: >
  The only span that will bear a mech has a chain across it and a boy in a deckchair. He is perhaps
  fifteen, with a ledger on his knee and a flare pistol hanging from the chair by a string. "Two manna an
  axle," he says, and studies your legs. "I'll have to ask about those." The flare, he explains, is for
  customers who don't pay. {Enemy} gave it to him. They were very clear about the colour.
options:
  - id: haggle
    label: Agree a rate for legs, and a higher one for silence.
    check: { field: persuasion, speciality: professional, approach: bargaining, items: [extra-rations] }
    success:
      text: He writes you down as three hay carts. "Heavy year for hay," he says, and unhooks the chain.
      alarm: -1
    failure:
      text: >
        You go too high, too fast. Nobody pays that much to cross a bridge. He takes the money, thanks you,
        and fires the flare the moment your backs are turned.
      alarm: 1
    critical:
      text: >
        He throws in the ledger. Every patrol that crossed this month is there, with its weight, its
        direction and a note on its manners.
      alarm: -1
      edges: [marked]
      because: The toll boy's ledger lists every machine ahead of you.
  - id: underside
    label: Climb along the underside and cut the string.
    check:
      field: athletics
      approach: daring
      items: [mag-clamps]
      hard: true
      dangerous: true
    success:
      text: >
        The pistol drops into your hand. He is still groping for it, with dignity, as the last mech steps
        over the chain. The far bank is asleep.
      edges: [surprise]
      because: No flare went up at the bridge, and the picket is still at breakfast.
    failure:
      text: >
        A rivet older than the war comes away in your fist. It is a long way down and shallow at the bottom.
        Overhead, the sky turns the agreed colour.
      alarm: 2
    critical:
      text: >
        You get the pistol, and on the way back you find the demolition charges. They come off easily. Somebody
        was counting on those, and on the time they would buy.
      edges: [surprise, time]
      because: The bridge gave no warning and did not blow, so you are early and unexpected.
  - id: ford
    label: Leave him to it and wade the mechs across downstream.
    check: { mech: hull, difficulty: 1 }
    success:
      text: The current leans on you like a drunk. You come out streaming, well inside the picket line.
      edges: [forward]
      because: You forded below the toll bridge and came out behind the pickets.
    failure:
      text: >
        The bed is soup. By the time everybody is out you are strung along half a mile of bank, and the boy
        has moved his chair to watch.
      edges: [scattered]
      because: The ford scattered you along the bank.
  - id: tip-him-out
    label: Pick up the deckchair, boy and all.
    success:
      text: >
        You set him on the tollhouse roof, without the pistol. He does not cry. He asks how you spell your
        callsign, and writes it down.
      goodwill: -1
      edges: [surprise]
      because: The boy who should have sent up a flare is stuck on a roof.
      remember:
        { flag: toll-boy-shamed, text: "You left the toll boy on a roof, and he wrote down your name." }
improvised:
  hard: true
  success:
    text: The boy thinks it over, finds no column for it in the ledger, and lets the chain drop.
    alarm: -1
  failure:
    text: '"That''s not paying," the boy says, and reaches for the string.'
    alarm: 1
