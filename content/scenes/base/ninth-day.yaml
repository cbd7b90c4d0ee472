title: The ninth day of nothing
slot: base
text: >
  Nothing has happened for nine days. The armorers have taught a rat to salute. Now the crews have roped off
  a ring in the vehicle bay, and a fuel handler known as Little Agnieszka has put down everyone who will get
  into it. She stands in her corner eating an apple. The crews have clubbed together for a purse, and there
  is a feeling, loudly expressed, that pilots are not much without their machines.
options:
  - id: box
    label: Get in the ring.
    check: { field: martial-arts, approach: daring, items: [stimulants], opposed: 2, dangerous: true }
    success:
      text: >
        You last five rounds and she slips on the core. She is delighted, and spends the rest of the week
        showing you what you were doing wrong.
      bond:
        id: agnieszka
        name: Little Agnieszka
        fields: [martial-arts, intimidation, athletics]
    failure:
      text: >
        You are told that it was over quickly. The crews are very kind, and you sit through the next
        briefing hearing it from a long way off.
      edges: [scattered]
      because: You were concussed at the briefing and got the start line wrong.
    critical:
      text: >
        You put her down clean, and help her up. She calls you "little cousin", and from now on your tanks
        are filled before anyone else's.
      bond:
        id: agnieszka
        name: Little Agnieszka
        fields: [martial-arts, intimidation, athletics]
      edges: [time]
      because: The fuel handlers served you first.
  - id: book
    label: Run the book.
    check: { field: criminal, approach: bargaining, hard: true }
    success:
      text: >
        You shade the odds so nicely that it makes no difference who wins. By midnight a third of the base
        owes you something.
      asset:
        id: markers
        name: A pocketful of gambling debts
        fields: [persuasion, criminal, intimidation]
    failure:
      text: >
        A cook gets in the ring for a joke and wins, at two hundred to one. You pay out in the squad's spare
        parts.
      edges: [ambushed]
      because: Your spare parts went to pay a bet, and the mechs are feeling it.
  - id: call
    label: Take the microphone and call the fights.
    check: { field: pop-culture, approach: charm, items: [sound-system] }
    success:
      text: >
        You give everyone a ring name and a tragic past. It is relayed to the gate, where a crowd from
        {locals} has started choosing favourites.
      goodwill: 1
    failure:
      text: >
        Your joke about the challenger's home district is relayed to the gate, where a good deal of that
        district is standing.
      goodwill: -1
  - id: who
    label: Ask what an Agnieszka is, and sign the sheet.
    needs: { trait: ignorant }
    success:
      text: >
        You have no idea that you are meant to be frightened, and get up seven times. The crews are awed,
        and work on your mech as never before. You still see double.
      bond:
        id: hangar-crew
        name: The hangar crew
        fields: [mechanics, engineering, electronics]
      edges: [ambushed]
      because: You are still seeing two of everything.
improvised:
  hard: true
  success:
    text: >
      It is talked about for the rest of the war. The crews go back to work in high spirits and get ahead of
      the schedule.
    edges: [time]
    because: The crews were in a good mood and had you ready early.
  failure:
    text: >
      It turns into a general brawl, and the military police lock up most of the people who were going to
      service your mechs.
    edges: [rushed]
    because: Your ground crew spent two days in the cells.
