title: Burn bags
slot: base
party: alone
weight: 2
when:
  facts: [desperate]
text: >
  At three in the morning there is a light in the office. {contact} is sitting on the floor in stockinged
  feet, feeding files into a waste furnace in alphabetical order. "Purely routine," {contact.they}
  {contact.says/say}. On the desk is the evacuation list, with the squad near the top. The next box holds
  the name and address of everyone among {locals} who ever helped you. None of them is on the list.
options:
  - id: plan
    label: Put the lid on the furnace and get out the maps.
    check: { field: history, approach: reason, items: [stimulants], hard: true, difficulty: 1 }
    success:
      text: >
        You remember a siege that looked just like this, and what the losers wished that they had tried. By
        dawn {contact} has found {contact.their} shoes and is waking up colonels.
      front: -1
    failure:
      text: >
        You think of three wars that looked like this, and have to admit how each came out. {contact} moves
        the evacuation forward, and your next mission with it.
      edges: [rushed]
      because: With an evacuation looming, there is no time to do this properly.
  - id: list
    label: Add four hundred names to the list.
    check: { field: criminal, speciality: forgery, approach: guile, items: [handheld-printer], hard: true }
    success:
      text: >
        They go on as dependants, typists and a military band. {contact} reads it through, remarks that it
        is a large band, and signs.
      goodwill: 2
      remember:
        flag: band-listed
        text: You put four hundred helpers on the evacuation list as a military band.
    failure:
      text: >
        A clerk queries the ninety trombonists. The list is posted for checking where anyone can read it,
        and now everyone knows who helped you, and that you plan to leave.
      goodwill: -2
  - id: sit
    label: Sit down and pass the files.
    success:
      text: >
        You burn the addresses together, so that at least they will never be found. Somewhere in the letter
        M, {contact} starts to talk, and you learn who has been keeping you alive. The smoke is noticed
        outside.
      bond:
        id: handler
        name: Your handler's confidence
        fields: [etiquette, information-systems, persuasion]
      goodwill: -1
  - id: seat
    label: Ask whether your seat could be nearer the door.
    needs: { trait: cowardly }
    success:
      text: >
        {contact} looks at you without any surprise and gives you a blank transit pass. The night clerk has
        good ears and a large family.
      asset:
        id: blank-pass
        name: A blank transit pass
        fields: [criminal, infiltration, starships]
      goodwill: -2
improvised:
  hard: true
  success:
    text: >
      {contact} looks at the next file for a while, and puts it back in the cabinet. "One more week,"
      {contact.they} {contact.says/say}, and finds you some help.
    edges: [ally]
    because: Your handler has called in a last favour to get you this help.
  failure:
    text: >
      {contact} nods and keeps feeding the furnace. The smell of burning paper is all over the district by
      breakfast, and everyone knows what it means.
    goodwill: -1
