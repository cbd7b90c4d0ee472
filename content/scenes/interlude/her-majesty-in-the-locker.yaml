title: Crown property
slot: interlude
mood: twist
when:
  conflicts: [siege]
  act: 2
text: >
  The stowage bin behind your seat has been sick. Inside, in a pressure suit with the cuffs rolled, is
  Ottoline the Fourth, aged nine, who has just been through a battle. "They tell me that everybody has plenty
  and is in good heart," she says. "They tell me during pudding. I wished to check." On the command channel,
  {contact} is asking all units, very casually, whether they have seen anything unusual.
options:
  - id: truth
    label: Tell her the ration, the death rate and the rest.
    check: { field: persuasion, speciality: diplomacy, approach: empathy, hard: true, items: [extra-rations] }
    success:
      text: >
        She has you repeat the figures until she knows them. That night she declines pudding, and asks the
        Regents where it came from.
      goodwill: 1
      remember:
        flag: heir-told
        text: You told the nine-year-old heir what her city was eating.
    failure:
      text: >
        You get as far as the zoo. She had a favourite there, and her howl goes out on an open channel.
      alarm: 1
    critical:
      text: >
        She dictates an order on the spot, opening the palace larder. It is misspelt and perfectly legal.
      goodwill: 1
      front: -1
      remember:
        flag: heir-told
        text: You told the nine-year-old heir what her city was eating.
  - id: loaf
    label: Give her your own loaf from the Ward Six ovens.
    needs: { flag: ovens-promised }
    success:
      text: >
        She asks what time the next one comes. You tell her. She wraps it in her handkerchief, to show to the
        Regents.
      goodwill: 2
      remember:
        flag: heir-told
        text: You showed the heir a day's bread, and she took it to her Regents.
  - id: home
    label: Report her, and wait for the palace guard.
    success:
      text: >
        They come at a run and leave you their spares in gratitude. She thanks you for having her, without
        looking at you.
      repairs: 1
      edges: [rushed]
      because: You waited for the palace guard to collect the heir.
  - id: handover
    label: Get her out the way you would any principal.
    needs: { background: bodyguard }
    success:
      text: >
        Three identical crates leave by three routes, and she goes home in the laundry. The Host's spies send
        a whole patrol after the second crate.
      edges: [thinned]
      because: One of the Host's machines is following an empty crate.
improvised:
  hard: true
  success:
    text: She is back in the schoolroom by teatime, with a great many new questions.
    goodwill: 1
  failure:
    text: She gets home safely, but the Host hears of it, and now thinks you worth capturing.
    alarm: 1
